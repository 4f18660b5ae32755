"""The program: the list of modes, the title and its menus, and the command line."""
