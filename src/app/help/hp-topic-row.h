#pragma once

#include "hp-topics.h"

#include <gtk/gtk.h>

/* Returns: (transfer floating): a list row with the topic's title, text and example. */
GtkWidget *hp_topic_row_new (const HpTopic *topic);
