#include "hp-store.h"

#include "hp-crop.h"
#include "hp-write.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FOLDER "unfinished"
#define BOARD_SUFFIX ".txt"
#define PICTURE_SUFFIX ".png"
#define DAMAGED_SUFFIX ".damaged"
/* Enough to read the numbers of a 30×30 board by eye. */
#define PICTURE_PIXELS 1500000

void
hp_store_slot_clear (HpStoreSlot *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->text, g_free);
}

static void
stored_board_free (gpointer data)
{
  HpStoredBoard *self = data;

  hp_store_slot_clear (&self->slot);
  hp_saved_board_free (self->board);
  g_free (self);
}

static char *
build_path (const char *data_folder, const char *name, const char *suffix)
{
  return g_strconcat (data_folder, "/" FOLDER "/", name, suffix, NULL);
}

/* If this fails, the write that follows says why. */
static void
make_folder (const char *data_folder)
{
  g_autofree char *folder = build_path (data_folder, "", "");

  g_mkdir_with_parents (folder, 0700);
}

/* Returns: whether @text is a sound board. */
static gboolean
add_board (GPtrArray *boards, const char *name, const char *text, gsize length, gint64 time)
{
  HpSavedBoard *board = hp_saved_board_parse (text, length);
  HpStoredBoard stored = { .board = board, .time = time };

  if (board == NULL)
    return FALSE;
  stored.slot = (HpStoreSlot){ g_strdup (name), g_strndup (text, length) };
  g_ptr_array_add (boards, g_memdup2 (&stored, sizeof stored));
  return TRUE;
}

/* Returns: where the board after the one at @start begins. Either of its first two lines is enough, in case one of
 *   them is damaged. */
static const char *
find_next_board (const char *start, const char *end)
{
  const char *before = NULL;
  int count = 0;

  for (const char *line = start; line < end; count++)
    {
      const char *line_end = memchr (line, '\n', end - line);

      if (count > 0 && g_str_has_prefix (line, "pzprv3"))
        return line;
      if (count > 2 && g_str_has_prefix (line, "hitori"))
        return before;
      before = line;
      line = line_end != NULL ? line_end + 1 : end;
    }
  return end;
}

/* Format version 2 has all boards in one file, the latest first. Each gets a file that is named by its content, so a
 * move that was cut short can be made again. One that cannot be written is added to @boards, to be shown anyway. */
static void
migrate (const char *data_folder, GPtrArray *boards, GError **error)
{
  g_autofree char *old_path = g_build_filename (data_folder, "unfinished.txt", NULL);
  g_autofree char *text = NULL;
  gsize length;
  GStatBuf old;

  if (g_stat (old_path, &old) != 0 || !g_file_get_contents (old_path, &text, &length, error))
    return;

  make_folder (data_folder);
  for (const char *start = text, *end; start < text + length; start = end, old.st_mtim.tv_sec--)
    {
      end = find_next_board (start, text + length);

      g_autofree char *name = g_compute_checksum_for_data (G_CHECKSUM_SHA1, (const guchar *) start, end - start);
      g_autofree char *path = build_path (data_folder, name, BOARD_SUFFIX);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        continue;
      if (hp_write_file (path, start, end - start, *error == NULL ? error : NULL))
        utimensat (AT_FDCWD, path, (struct timespec[]){ old.st_mtim, old.st_mtim }, 0);
      else
        add_board (boards, name, start, end - start, old.st_mtim.tv_sec * G_USEC_PER_SEC);
    }
  if (*error == NULL)
    g_remove (old_path);
}

static void
load_file (const char *data_folder, const char *name, GPtrArray *boards, GError **error)
{
  g_autofree char *path = build_path (data_folder, name, BOARD_SUFFIX);
  g_autofree char *text = NULL;
  gsize length;
  GStatBuf file;

  if (g_stat (path, &file) != 0 || !g_file_get_contents (path, &text, &length, error)
      || add_board (boards, name, text, length, file.st_mtim.tv_sec * G_USEC_PER_SEC + file.st_mtim.tv_nsec / 1000))
    return;

  g_autofree char *aside = build_path (data_folder, name, DAMAGED_SUFFIX);
  g_autofree char *shown = g_filename_display_name (g_rename (path, aside) == 0 ? aside : path);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("An unfinished board is damaged. It is kept as “%s”."),
               shown);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(HpStoredBoard *const *) a)->time, second = (*(HpStoredBoard *const *) b)->time;

  return (first < second) - (first > second);
}

GPtrArray *
hp_store_load (const char *data_folder, GError **error)
{
  GPtrArray *boards = g_ptr_array_new_with_free_func (stored_board_free);
  g_autofree char *path = build_path (data_folder, "", "");
  GError *first = NULL;

  migrate (data_folder, boards, &first);

  g_autoptr (GDir) folder =
      g_dir_open (path, 0, first == NULL && g_file_test (path, G_FILE_TEST_EXISTS) ? &first : NULL);
  for (const char *file; folder != NULL && (file = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (file, BOARD_SUFFIX))
      {
        g_autofree char *name = g_strndup (file, strlen (file) - strlen (BOARD_SUFFIX));

        load_file (data_folder, name, boards, first == NULL ? &first : NULL);
      }
  g_ptr_array_sort (boards, compare_times);
  if (first != NULL)
    g_propagate_error (error, first);
  return boards;
}

cairo_surface_t *
hp_store_load_picture (const char *data_folder, const HpStoreSlot *slot)
{
  g_autofree char *path = build_path (data_folder, slot->name, PICTURE_SUFFIX);
  cairo_surface_t *picture = cairo_image_surface_create_from_png (path);

  if (cairo_surface_status (picture) != CAIRO_STATUS_SUCCESS)
    g_clear_pointer (&picture, cairo_surface_destroy);
  return picture;
}

/* Forgets a file that holds another program's work. */
static void
check_slot (const char *data_folder, HpStoreSlot *slot)
{
  g_autofree char *path = slot->name != NULL ? build_path (data_folder, slot->name, BOARD_SUFFIX) : NULL;
  g_autofree char *text = NULL;

  if (path != NULL && g_file_get_contents (path, &text, NULL, NULL) && g_strcmp0 (text, slot->text) != 0)
    hp_store_slot_clear (slot);
}

/* A board's picture never changes, so it is written once. @crop: (nullable) */
static gboolean
write_picture (const char *data_folder, const HpStoreSlot *slot, cairo_surface_t *picture, const HpCrop *crop,
               GError **error)
{
  g_autofree char *path = build_path (data_folder, slot->name, PICTURE_SUFFIX);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  cairo_surface_t *part = crop != NULL ? hp_crop_picture (crop, picture) : cairo_surface_reference (picture);
  gboolean is_written = hp_write_png (path, part, error);

  cairo_surface_destroy (part);
  return is_written;
}

gboolean
hp_store_write (const char *data_folder, HpStoreSlot *slot, const HpSavedBoard *board, cairo_surface_t *picture,
                gboolean is_cropped, GError **error)
{
  g_autoptr (HpReading) moved = NULL;
  HpSavedBoard stored = *board;
  HpCrop crop;

  if (picture != NULL && !is_cropped)
    {
      crop = hp_crop_to_board (picture, board->reading, PICTURE_PIXELS);
      moved = hp_crop_reading (&crop, board->reading);
      stored.reading = moved;
    }
  check_slot (data_folder, slot);
  if (slot->name == NULL)
    slot->name = g_uuid_string_random ();

  g_autofree char *path = build_path (data_folder, slot->name, BOARD_SUFFIX);
  g_autofree char *text = hp_saved_board_to_text (&stored);

  /* The work comes first, since a disk may have room for it alone. */
  make_folder (data_folder);
  if (!hp_write_file (path, text, strlen (text), error))
    return FALSE;
  g_free (slot->text);
  slot->text = g_steal_pointer (&text);
  return picture == NULL || write_picture (data_folder, slot, picture, is_cropped ? NULL : &crop, error);
}

gboolean
hp_store_remove (const char *data_folder, HpStoreSlot *slot, GError **error)
{
  check_slot (data_folder, slot);
  if (slot->name == NULL)
    return TRUE;

  g_autofree char *picture_path = build_path (data_folder, slot->name, PICTURE_SUFFIX);
  g_autofree char *path = build_path (data_folder, slot->name, BOARD_SUFFIX);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_remove (picture_path);
  return !g_file_query_exists (file, NULL) || g_file_delete (file, NULL, error);
}
