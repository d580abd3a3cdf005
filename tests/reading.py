from lightsout_qt.core.formats.reader import Hints, only, read_boards


def read_board(data, **hints):
    return only(read_boards(data, Hints(**hints)))
