"""A stand-in for the desktop's settings portal. Debian's own Python runs it, on a private bus.

Each line of input, such as `color-scheme 1`, changes a setting and is answered with a line.
"""

import sys

import dbus
import dbus.service
from dbus.mainloop.glib import DBusGMainLoop
from gi.repository import GLib

SETTINGS = "org.freedesktop.portal.Settings"
APPEARANCE = "org.freedesktop.appearance"
values = {"color-scheme": dbus.UInt32(0), "contrast": dbus.UInt32(0)}


class Portal(dbus.service.Object):
    @dbus.service.method(SETTINGS, "as", "a{sa{sv}}")
    def ReadAll(self, namespaces):
        return {APPEARANCE: values}

    @dbus.service.method(SETTINGS, "ss", "v")
    def ReadOne(self, namespace, key):
        return values[key]

    @dbus.service.method(SETTINGS, "ss", "v")
    def Read(self, namespace, key):
        return dbus.UInt32(values[key], variant_level=2)

    @dbus.service.signal(SETTINGS, "ssv")
    def SettingChanged(self, namespace, key, value):
        pass


def change(*_):
    key, value = sys.stdin.readline().split()
    values[key] = dbus.UInt32(int(value))
    portal.SettingChanged(APPEARANCE, key, values[key])
    print("changed", flush=True)
    return True


bus = dbus.SessionBus(mainloop=DBusGMainLoop())
name = dbus.service.BusName("org.freedesktop.portal.Desktop", bus)
portal = Portal(name, "/org/freedesktop/portal/desktop")
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, change)
GLib.MainLoop().run()
