#pragma once

/* Stands in for gtk_accessible_announce(), which came with GTK 4.14. With no accessibility bus it does nothing. */
void hp_atspi_notify (const char *text);
