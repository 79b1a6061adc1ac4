"""How the user presses. A policy does no I/O: it yields user turns and receives read replies."""
