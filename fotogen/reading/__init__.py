"""Text, CSV, workbook and JSON files as cells that know where they came from."""
