#pragma once

/* GTK leaves parts of its own widgets unnamed, out of a template's reach, and 4.8 then gives a screen reader the name
 * of their type. From this call on, each gets a proper name as it appears, in every window. */
void hp_name_inner_widgets (void);
