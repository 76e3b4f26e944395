// Paths on a square of 24.

const RING = "M21 12a9 9 0 1 1-18 0 9 9 0 1 1 18 0";

export const ICONS = {
  make: "M5 19L16 8M14 6l4 4M19 2v3M22 5h-2M9 3v4M7 5h4M19 15v4M17 17h4",
  draw: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  play: "M7 4.5v15l12-7.5z",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 14h10v7H7z",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  open: "M3 19V5h6l2 3h10v11z",
  picture: "M3 4h18v16H3zM3 17l6-6 5 5 2-2 5 5M16 8v.5",
  undo: "M8 5l-5 5 5 5M3 10h12a5 5 0 0 1 0 10h-4",
  redo: "M16 5l5 5-5 5M21 10H9a5 5 0 0 0 0 10h4",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  add: "M12 5v14M5 12h14",
  less: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  copy: "M8 8h12v12H8zM4 16V4h12",
  mend: "M4 17l8-8a5 5 0 0 1 6-6l-3 3 3 3 3-3a5 5 0 0 1-6 6l-8 8z",
  chart: "M4 4v16h16M9 16v-5M14 16V7M19 16v-3",
  arrow: "M4 12h16M14 6l6 6-6 6",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  cut: "M9 7a3 3 0 1 1-6 0 3 3 0 1 1 6 0M9 17a3 3 0 1 1-6 0 3 3 0 1 1 6 0M8.5 8.5L21 17M8.5 15.5L21 7",
  paper: "M6 3h8l4 4v14H6zM14 3v4h4",
  card: "M4 7h12v14H4zM8 7V3h12v14h-4",
  good: `${RING}M8 12.5l3 3 5-6.5`,
  sketch: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 16.5v.2`,
  note: `${RING}M12 11v6M12 7.5v.2`,
  warning: "M12 3l10 17H2zM12 10v4M12 17v.2",
  error: `${RING}M9 9l6 6M15 9l-6 6`,
};
