#pragma once

#include <gio/gio.h>

/* Returns: (transfer full): a stream of @base that fails with G_IO_ERROR_MESSAGE_TOO_LARGE past @limit bytes, so that
 *   an endless line cannot fill the memory. It leaves @base open. */
GInputStream *hp_bounded_stream_new (GBufferedInputStream *base, gsize limit);
