"""Fair sets of lakes: from nothing, or as near as can be to given ones."""
