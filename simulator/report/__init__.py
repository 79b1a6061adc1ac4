"""What people read: the terminal screen and the HTML report."""
