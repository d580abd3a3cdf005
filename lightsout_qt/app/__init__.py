"""The program round the screens: start-up, the main window, menus, navigation and importing."""
