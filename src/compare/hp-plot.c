#include "hp-plot.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

/* In pixels, or in an SVG's points. */
#define SVG_WIDTH 600
#define SVG_HEIGHT 400
#define FONT_SIZE 12
#define LINE_HEIGHT 19
#define MARGIN 12
#define GAP 6
#define KEY_WIDTH 26
#define MARKER_RADIUS 3.5

/* How strong each grey is. */
#define TEXT 0.9
#define FAINT_TEXT 0.65
#define AXIS 0.55
#define GRID 0.12

/* After Okabe and Ito, whose colours stay apart for the colour-blind; for a light and a dark background. */
static const guint32 colours[][2] = {
  { 0xd55e00, 0xff8a3d }, { 0x009e73, 0x2fd0a2 }, { 0xb8508f, 0xe89ac6 }, { 0x0072b2, 0x62b5f0 },
  { 0x333333, 0xeeeeee }, { 0xc98a00, 0xf0d442 }, { 0x6a51c8, 0xb0a0ff },
};

/* A figure whose values differ by this factor gets a log scale. */
#define WIDE_RANGE 100

typedef enum
{
  KIND_TIME,
  KIND_SOLVED,
  KIND_FIGURE,
} Kind;

typedef struct
{
  const HpResults *results;
  const char *measure;
  Kind kind;
  cairo_t *cr;
  PangoLayout *layout;
  gboolean dark;
  const GArray *sizes;   /* of HpScore: the series that has come furthest */
  gboolean has_timeouts; /* and they are marked */

  double left, right, top, bottom; /* the area within the axes */
  double step;                     /* between ticks; 0 on a log scale, where each is a power of ten */
  int lowest, highest;             /* the ticks at the bottom and the top */
  gboolean has_zero;               /* the lowest tick of a log scale stands for 0 */
} Plot;

static Plot
begin_plot (const HpResults *results, const char *measure)
{
  return (Plot){ results, measure,
                 g_str_equal (measure, HP_MEASURE_TIME)     ? KIND_TIME
                 : g_str_equal (measure, HP_MEASURE_SOLVED) ? KIND_SOLVED
                                                            : KIND_FIGURE };
}

/* Returns: the runs that a point stands for. */
static const HpSample *
get_sample (const Plot *self, const HpScore *score)
{
  if (self->kind == KIND_FIGURE)
    return hp_score_get_figure (score, hp_results_find_figure (self->results, self->measure));
  return self->kind == KIND_TIME ? &score->fair_times : &score->times;
}

static double
get_value (const Plot *self, const HpScore *score, double share)
{
  if (self->kind == KIND_SOLVED)
    return 100.0 * score->solved / MAX (score->times.count, 1);
  return hp_sample_get_quantile (get_sample (self, score), share);
}

static void
use_grey (const Plot *self, double strength)
{
  cairo_set_source_rgba (self->cr, self->dark, self->dark, self->dark, strength);
}

static void
use_colour (const Plot *self, guint series, double alpha)
{
  guint32 rgb = colours[self->results->series[series].style % G_N_ELEMENTS (colours)][self->dark];

  cairo_set_source_rgba (self->cr, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, alpha);
}

/* Sets the text to show next, shortened to @most_width. Returns: its width. */
static double
set_text (const Plot *self, const char *text, double most_width)
{
  int width;

  pango_layout_set_width (self->layout, pango_units_from_double (MAX (most_width, 1)));
  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_size (self->layout, &width, NULL);
  return pango_units_to_double (width);
}

/* @align: 0 to begin at @x, 1 to end there. @y: its middle. */
static void
show_text (const Plot *self, double x, double y, double align, double strength)
{
  PangoRectangle box;

  pango_layout_get_extents (self->layout, NULL, &box);
  use_grey (self, strength);
  cairo_move_to (self->cr, x - pango_units_to_double (box.x) - align * pango_units_to_double (box.width),
                 y - pango_units_to_double (box.height) / 2);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

static void
draw_line (const Plot *self, double x, double y, double to_x, double to_y, double width)
{
  cairo_set_line_width (self->cr, width);
  cairo_move_to (self->cr, x, y);
  cairo_line_to (self->cr, to_x, to_y);
  cairo_stroke (self->cr);
}

/* Each series has a shape of its own, for print in grey. */
static void
draw_marker (const Plot *self, guint series, double x, double y)
{
  static const struct
  {
    int corners;
    double turn, scale;
  } shapes[] = { { 4, 0.5, 1.3 }, { 3, 0, 1.45 }, { 4, 0, 1.35 }, { 24, 0, 1.05 }, { 3, 0.5, 1.45 }, { 5, 0, 1.25 } };
  guint shape = self->results->series[series].style % G_N_ELEMENTS (shapes);
  double radius = MARKER_RADIUS * shapes[shape].scale;

  for (int i = 0; i < shapes[shape].corners; i++)
    {
      double angle = (i + shapes[shape].turn) * 2 * G_PI / shapes[shape].corners;

      cairo_line_to (self->cr, x + radius * sin (angle), y - radius * cos (angle));
    }
  cairo_fill (self->cr);
}

static void
draw_cross (const Plot *self, double x, double y)
{
  draw_line (self, x - MARKER_RADIUS, y - MARKER_RADIUS, x + MARKER_RADIUS, y + MARKER_RADIUS, 1.8);
  draw_line (self, x - MARKER_RADIUS, y + MARKER_RADIUS, x + MARKER_RADIUS, y - MARKER_RADIUS, 1.8);
}

/* An oblong board stands where a square of as many cells would. */
static double
get_side (const GArray *scores, guint index)
{
  const HpScore *score = &g_array_index (scores, HpScore, index);

  return sqrt (score->rows * score->cols);
}

static double
get_x (const Plot *self, double side)
{
  double least = get_side (self->sizes, 0);
  double range = get_side (self->sizes, self->sizes->len - 1) - least;
  double inset = 2 * MARGIN;

  return self->left + inset + (self->right - self->left - 2 * inset) * (range > 0 ? (side - least) / range : 0.5);
}

static double
get_tick_y (const Plot *self, double tick)
{
  return self->bottom - (self->bottom - self->top) * (tick - self->lowest) / (self->highest - self->lowest);
}

static double
get_y (const Plot *self, double value)
{
  return get_tick_y (self, self->step > 0 ? value / self->step : MAX (log10 (MAX (value, G_MINDOUBLE)), self->lowest));
}

static void
set_linear_scale (Plot *self, double least, double most)
{
  double rough = most > least ? most / 5 - least / 5 : 1;
  double unit = pow (10, floor (log10 (MAX (rough, 1e-300))));

  self->step = unit * (rough <= unit ? 1 : rough <= 2 * unit ? 2 : rough <= 5 * unit ? 5 : 10);
  self->lowest = (int) floor (least / self->step);
  self->highest = MAX ((int) ceil (most / self->step), self->lowest + 1);
}

static void
choose_range (Plot *self)
{
  double least = 0;
  double most = 0;
  double least_positive = G_MAXDOUBLE;

  self->sizes = self->results->series[0].by_size;
  for (guint i = 0; i < self->results->n_series; i++)
    {
      const HpSeries *series = &self->results->series[i];

      self->has_timeouts |= self->kind == KIND_TIME && series->total.timeouts > 0;
      if (series->by_size->len > self->sizes->len)
        self->sizes = series->by_size;
      for (guint j = 0; j < series->by_size->len; j++)
        {
          const HpScore *score = &g_array_index (series->by_size, HpScore, j);

          for (int quarter = 1; quarter <= 3 && get_sample (self, score)->count > 0; quarter++)
            {
              double value = get_value (self, score, quarter / 4.0);

              least = MIN (least, value);
              most = MAX (most, value);
              least_positive = value > 0 ? MIN (least_positive, value) : least_positive;
              self->has_zero |= value == 0;
            }
        }
    }
  /* The marks of time-outs need room above the limit. */
  if (self->has_timeouts)
    most = 2.5 * self->results->timeout * G_USEC_PER_SEC;

  if (self->kind == KIND_SOLVED)
    set_linear_scale (self, 0, 100);
  else if (self->kind == KIND_FIGURE && (least < 0 || most / WIDE_RANGE < least_positive))
    set_linear_scale (self, least, most);
  else
    {
      self->lowest = most > 0 ? (int) floor (log10 (least_positive)) - self->has_zero : 0;
      self->highest = most > 0 ? MAX ((int) ceil (log10 (most)), self->lowest + 1) : 6;
    }
}

static char *
format_time (double microseconds)
{
  if (microseconds < 999.5)
    return g_strdup_printf (_ ("%g µs"), microseconds);
  if (microseconds < 999500)
    return g_strdup_printf (_ ("%g ms"), microseconds / 1000);
  return g_strdup_printf (_ ("%g s"), microseconds / G_USEC_PER_SEC);
}

static char *
format_value (const Plot *self, double value)
{
  if (self->kind == KIND_TIME)
    return format_time (value);
  /* Translators: a percentage. */
  return self->kind == KIND_SOLVED ? g_strdup_printf (_ ("%.3g%%"), value) : g_strdup_printf ("%.10g", value);
}

static char *
label_tick (const Plot *self, int tick)
{
  if (self->step > 0)
    return format_value (self, tick * self->step);
  return format_value (self, self->has_zero && tick == self->lowest ? 0 : pow (10, tick));
}

static char *
label_axis (const Plot *self)
{
  if (self->kind == KIND_TIME)
    return g_strdup (_ ("Median time per run"));
  if (self->kind == KIND_SOLVED)
    return g_strdup (_ ("Share of runs solved"));
  if (g_str_equal (self->measure, "guesses"))
    return g_strdup (_ ("Median guesses per run"));
  if (g_str_equal (self->measure, "undos"))
    return g_strdup (_ ("Median undos per run"));
  /* Translators: the name that a solver gives a figure, such as “iterations”. */
  return g_strdup_printf (_ ("Median %s per run"), self->measure);
}

static char *
label_series (const Plot *self, const HpSeries *series)
{
  guint count = get_sample (self, &series->total)->count;
  guint n_runs = series->total.times.count;

  if (count == n_runs)
    return g_strdup (series->name);
  /* Translators: a solver's name in a plot's legend, and how many of its runs the plot covers. */
  return g_strdup_printf (ngettext ("%s (%u of %u run)", "%s (%u of %u runs)", n_runs), series->name, count, n_runs);
}

/* Returns: where the legend ends. */
static double
draw_legend (const Plot *self, double width)
{
  g_autofree char *limit = format_time (self->results->timeout * G_USEC_PER_SEC);
  guint n_series = self->results->n_series;
  double x = MARGIN;
  double y = MARGIN + LINE_HEIGHT / 2.0;

  for (guint i = 0; i < n_series + self->has_timeouts; i++)
    {
      g_autofree char *label = i < n_series ? label_series (self, &self->results->series[i])
                                            : g_strdup_printf (_ ("time-outs at %s"), limit);
      double key_width = i < n_series ? KEY_WIDTH : 2 * MARKER_RADIUS;
      double entry_width = key_width + GAP + set_text (self, label, width - 2 * MARGIN - key_width - GAP);

      if (x > MARGIN && x + entry_width > width - MARGIN)
        {
          x = MARGIN;
          y += LINE_HEIGHT;
        }
      show_text (self, x + key_width + GAP, y, 0, i < n_series ? TEXT : FAINT_TEXT);
      if (i < n_series)
        {
          use_colour (self, i, 1);
          draw_line (self, x, y, x + key_width, y, 1.8);
          draw_marker (self, i, x + key_width / 2, y);
        }
      else
        draw_cross (self, x + key_width / 2, y);
      x += entry_width + 3 * GAP;
    }
  return y + LINE_HEIGHT / 2.0;
}

static void
draw_value_axis (const Plot *self)
{
  double height = self->bottom - self->top;
  double spacing = height / (self->highest - self->lowest);
  int stride = (int) ceil (LINE_HEIGHT / spacing);
  g_autofree char *name = label_axis (self);
  g_autofree char *title = self->step > 0 ? g_strdup (name) : g_strdup_printf (_ ("%s (log scale)"), name);

  for (int tick = self->lowest; tick <= self->highest; tick++)
    {
      g_autofree char *label = label_tick (self, tick);
      double y = floor (get_tick_y (self, tick)) + 0.5;
      gboolean is_decade = self->step == 0 && tick >= self->lowest + self->has_zero && tick < self->highest;

      use_grey (self, tick == self->lowest ? AXIS : GRID);
      draw_line (self, self->left, y, self->right, y, 1);
      use_grey (self, AXIS);
      draw_line (self, self->left - 4, y, self->left, y, 1);
      for (int times = 2; times < 10 && is_decade && spacing >= 2 * LINE_HEIGHT; times++)
        draw_line (self, self->left - 2.5, y - spacing * log10 (times), self->left, y - spacing * log10 (times), 0.6);
      set_text (self, label, self->left);
      if (tick % stride == 0)
        show_text (self, self->left - GAP - 2, y, 1, TEXT);
    }
  use_grey (self, AXIS);
  draw_line (self, self->left, self->top, self->left, self->bottom, 1);

  cairo_save (self->cr);
  cairo_translate (self->cr, MARGIN + FONT_SIZE / 2.0, self->top + height / 2);
  cairo_rotate (self->cr, -G_PI / 2);
  set_text (self, title, height + 2 * LINE_HEIGHT);
  show_text (self, 0, 0, 0.5, TEXT);
  cairo_restore (self->cr);
}

static double
measure_ticks (const Plot *self, double most_width)
{
  double widest = 0;

  for (int tick = self->lowest; tick <= self->highest; tick++)
    {
      g_autofree char *label = label_tick (self, tick);
      double width = set_text (self, label, most_width);

      widest = MAX (widest, width);
    }
  return widest;
}

static void
draw_size_axis (const Plot *self)
{
  double free_from = 0;

  for (guint i = 0; i < self->sizes->len; i++)
    {
      const HpScore *size = &g_array_index (self->sizes, HpScore, i);
      g_autofree char *label = g_strdup_printf ("%d×%d", size->cols, size->rows);
      double x = get_x (self, get_side (self->sizes, i));
      double half = set_text (self, label, self->right) / 2;
      gboolean fits = x - half >= free_from;

      use_grey (self, AXIS);
      draw_line (self, x, self->bottom + 0.5, x, self->bottom + (fits ? 5 : 3), 1);
      if (fits)
        {
          show_text (self, x, self->bottom + GAP + LINE_HEIGHT / 2.0, 0.5, TEXT);
          free_from = x + half + GAP;
        }
    }
  set_text (self, _ ("Board size"), self->right - self->left);
  show_text (self, (self->left + self->right) / 2, self->bottom + GAP + 1.5 * LINE_HEIGHT, 0.5, TEXT);
}

static void
draw_time_limit (const Plot *self)
{
  double y = get_y (self, self->results->timeout * G_USEC_PER_SEC);

  use_grey (self, AXIS);
  cairo_set_dash (self->cr, (const double[]){ 4, 4 }, 2, 0);
  draw_line (self, self->left, y, self->right, y, 1);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

/* Adds to the path the value that a @share of the runs of each size stay within. */
static void
follow_quantile (const Plot *self, const GArray *scores, double share, gboolean backwards)
{
  for (guint i = 0; i < scores->len; i++)
    {
      guint index = backwards ? scores->len - 1 - i : i;
      const HpScore *score = &g_array_index (scores, HpScore, index);

      if (get_sample (self, score)->count > 0)
        cairo_line_to (self->cr, get_x (self, get_side (scores, index)), get_y (self, get_value (self, score, share)));
    }
}

/* Once half of the runs have timed out, their time is only known to be beyond the limit. */
static gboolean
has_median (const Plot *self, const HpScore *score)
{
  return self->kind == KIND_TIME ? score->solved > score->timeouts : get_sample (self, score)->count > 0;
}

/* The line is dotted where it leads to the limit, and does not run along it. */
static void
draw_medians (const Plot *self, const GArray *scores)
{
  const HpScore *last = NULL;
  double last_x = 0;

  for (guint i = 0; i < scores->len; i++)
    {
      const HpScore *score = &g_array_index (scores, HpScore, i);
      double x = get_x (self, get_side (scores, i));

      if (get_sample (self, score)->count == 0)
        continue;
      if (last != NULL && (has_median (self, last) || has_median (self, score)))
        {
          cairo_set_dash (self->cr, (const double[]){ 2, 2.5 },
                          has_median (self, last) && has_median (self, score) ? 0 : 2, 0);
          draw_line (self, last_x, get_y (self, get_value (self, last, 0.5)), x,
                     get_y (self, get_value (self, score, 0.5)), 1.8);
        }
      last = score;
      last_x = x;
    }
  cairo_set_dash (self->cr, NULL, 0, 0);
}

/* Crosses of several solvers at one size stand side by side. */
static double
get_cross_offset (const Plot *self, guint series, guint index)
{
  double places = 0;

  for (guint other = 0; other < self->results->n_series; other++)
    {
      const GArray *scores = self->results->series[other].by_size;

      if (other != series && index < scores->len && g_array_index (scores, HpScore, index).timeouts > 0)
        places += other < series ? 0.5 : -0.5;
    }
  return places * 2.7 * MARKER_RADIUS;
}

static void
draw_series (const Plot *self, guint series)
{
  const GArray *scores = self->results->series[series].by_size;
  double limit = self->results->timeout * G_USEC_PER_SEC;

  use_colour (self, series, 0.16);
  follow_quantile (self, scores, 0.25, FALSE);
  follow_quantile (self, scores, 0.75, TRUE);
  cairo_fill (self->cr);

  use_colour (self, series, 1);
  draw_medians (self, scores);

  for (guint i = 0; i < scores->len; i++)
    {
      const HpScore *score = &g_array_index (scores, HpScore, i);
      double x = get_x (self, get_side (scores, i));

      if (has_median (self, score))
        draw_marker (self, series, x, get_y (self, get_value (self, score, 0.5)));
      if (self->has_timeouts && score->timeouts > 0)
        draw_cross (self, x + get_cross_offset (self, series, i), get_y (self, limit) - 2.2 * MARKER_RADIUS);
    }
}

static PangoLayout *
create_layout (cairo_t *cr)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");

  pango_font_description_set_absolute_size (font, FONT_SIZE * PANGO_SCALE);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  return layout;
}

void
hp_plot_draw (const HpResults *results, const char *measure, cairo_t *cr, double width, double height, gboolean dark)
{
  g_autoptr (PangoLayout) layout = create_layout (cr);
  const char *const notes[] = {
    [KIND_TIME] = _ ("Of the runs that solved or timed out. Bands hold the middle half."),
    [KIND_SOLVED] = _ ("The other runs gave up, timed out or were wrong."),
    [KIND_FIGURE] = _ ("Of the runs that gave this figure, solved or not. Bands hold the middle half."),
  };
  Plot plot = begin_plot (results, measure);

  plot.cr = cr;
  plot.layout = layout;
  plot.dark = dark != FALSE;
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  choose_range (&plot);
  plot.top = floor (draw_legend (&plot, width)) + MARGIN + GAP;
  plot.left = floor (MARGIN + LINE_HEIGHT + measure_ticks (&plot, width) + 2 * GAP) + 0.5;
  plot.right = width - MARGIN;
  plot.bottom = MAX (floor (height - MARGIN - 3 * LINE_HEIGHT - GAP), plot.top + LINE_HEIGHT);

  draw_value_axis (&plot);
  draw_size_axis (&plot);
  if (plot.has_timeouts)
    draw_time_limit (&plot);
  for (guint i = 0; i < results->n_series; i++)
    draw_series (&plot, i);
  set_text (&plot, notes[plot.kind], width - 2 * MARGIN);
  show_text (&plot, plot.right, height - MARGIN - FONT_SIZE / 2.0, 1, FAINT_TEXT);
  cairo_restore (cr);
}

char *
hp_plot_describe (const HpResults *results, const char *measure)
{
  Plot plot = begin_plot (results, measure);
  g_autofree char *title = label_axis (&plot);
  GString *text = g_string_new (NULL);

  /* Translators: such as “Median time per run”. */
  g_string_printf (text, _ ("%s, against board size."), title);
  for (const HpSeries *series = results->series; series < results->series + results->n_series; series++)
    {
      const HpScore *score = &series->total;
      g_autofree char *value = format_value (&plot, get_value (&plot, score, 0.5));

      g_string_append_c (text, '\n');
      /* Translators: a solver's name, and four counts of runs. */
      g_string_append_printf (text, _ ("%s: %u solved, %u given up, %u wrong, %u timed out."), series->name,
                              score->solved, score->gave_up, score->wrong, score->timeouts);
      if (get_sample (&plot, score)->count > 0)
        g_string_append_printf (text, " %s: %s.", title, value);
    }
  return g_string_free (text, FALSE);
}

static cairo_status_t
write_cb (void *svg, const unsigned char *bytes, unsigned int length)
{
  g_string_append_len (svg, (const char *) bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Cairo writes letters as outlines, which look the same everywhere but can be neither searched nor read aloud. */
static void
add_description (GString *svg, const HpResults *results, const char *measure)
{
  g_autofree char *description = hp_plot_describe (results, measure);
  g_autofree char *element = NULL;

  /* XML has no way to write these. */
  for (char *next = description; *next != '\0'; next++)
    if (g_ascii_iscntrl (*next) && *next != '\n')
      *next = ' ';
  element = g_markup_printf_escaped ("\n<desc>%s</desc>", description);
  g_string_insert (svg, strchr (strstr (svg->str, "<svg"), '>') + 1 - svg->str, element);
}

char *
hp_plot_to_svg (const HpResults *results, const char *measure)
{
  GString *svg = g_string_new (NULL);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (write_cb, svg, SVG_WIDTH, SVG_HEIGHT);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  hp_plot_draw (results, measure, cr, SVG_WIDTH, SVG_HEIGHT, FALSE);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  add_description (svg, results, measure);
  return g_string_free (svg, FALSE);
}
