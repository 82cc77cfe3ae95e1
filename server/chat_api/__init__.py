"""OxyGent's routes, and the others that the web page uses."""
