"""The window around the screens: navigation, menus, importing and sound."""
