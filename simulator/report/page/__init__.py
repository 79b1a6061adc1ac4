"""The HTML reports. Each is one file that needs no network."""
