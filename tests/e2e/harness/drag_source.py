"""drag_source.py FILE: a window from which that file can be dragged, as from a file manager."""

import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uri = Gio.File.new_for_path(sys.argv[1]).get_uri()
label = Gtk.Label(label="File")
label.add_controller(Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list",
                                                                              GLib.Bytes(f"{uri}\r\n".encode()))))
Gtk.Window(child=label).present()
GLib.MainLoop().run()
