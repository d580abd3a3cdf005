"""The board: `BoardModel`, the `QGraphicsView` that shows it, and its drawing."""
