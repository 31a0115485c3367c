#include "hp-test-read.h"

#include <string.h>

/* Boards are written as hp_test_read() gives them. */
#define SMALL "1 1 2/2 3 1/3 2 2"
#define WIDE "1 2 3 4/12 36 2 1"
#define ROWS "1 1 2\n2 3 1\n3 2 2\n"
#define FOUR "2 1 4 4/3 3 1 2/4 2 2 1/1 4 3 3"
#define FOUR_ROWS "2 1 4 4\n3 3 1 2\n4 2 2 1\n1 4 3 3\n"
#define HALF "2 1 4 4 5 6/3 3 1 2 6 5/4 2 2 1 6 3"
#define HALF_ROWS "2 1 4 4 5 6\n3 3 1 2 6 5\n4 2 2 1 6 3\n"
#define CSV "1,1,2\n2,3,1\n3,2,2\n"
#define LIST "[[1,1,2],[2,3,1],[3,2,2]]"
#define LINK "https://puzz.link/p?hitori/3/3/112231322"
#define PZPR "pzprv3\nhitori\n3\n3\n1 1 2 \n2 3 1 \n3 2 2 \n# + . \n+ . . \n. . # \n"
#define SAVE_START "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n"
#define SAVE                                                                                                           \
  SAVE_START "GAME    :7:Singles\nPARAMS  :5:9x9de\nCPARAMS :5:3x3dk\nSEED    :1:7\nDESC    :9:112231322\n"            \
             "NSTATES :1:2\nMOVE    :5:B0,0;\n"

static const struct Good
{
  const char *name, *text, *boards;
} good_texts[] = {
  { "rows/plain", ROWS, SMALL },
  { "rows/no-last-newline", "1 1 2\n2 3 1\n3 2 2", SMALL },
  { "rows/aligned", "  1  2 3 4 \n 12 36 2 1 \n", WIDE },
  { "rows/comments", "# one\n1 1 2\n// two\n2 3 1  # three\n3 2 2\n# four\n", SMALL },
  { "rows/many", ROWS "\n \n\n" FOUR_ROWS "---\n" ROWS, SMALL "|" FOUR "|" SMALL },
  { "rows/small-squares", "1 2\n2 1\n\n2 2\n2 1\n", "1 2/2 1|2 2/2 1" },
  { "rows/one-cell", "7\n", "7" },
  { "rows/blank-cells", ". 1\n2 .\n", ". 1/2 ." },
  { "rows/largest-number", "9999 1\n", "9999 1" },
  { "rows/column", "9\n10\n11\n", "9/10/11" },
  { "rows/column-of-tens", "10\n20\n", "10/20" },
  { "rows/titles", "Puzzle 1\n" ROWS "\n3x3 easy\n" ROWS "\nGood luck!\n", SMALL "|" SMALL },
  { "rows/bracketed-title", "[Easy] Sunday\n" ROWS, SMALL },
  { "rows/question-in-title", "Solved?yes/no\n" ROWS, SMALL },
  { "rows/code-fence", "```text\n" ROWS "```\n", SMALL },
  { "rows/markdown", "| a | b | c |\n|---|:-:|---|\n| 1 | 1 | 2 |\n| 2 | 3 | 1 |\n| 3 | 2 | 2 |\n", SMALL },
  { "rows/ruled", "+---+---+\n| 1 | 2 |\n+---+---+\n| 2 | 1 |\n+---+---+\n", "1 2/2 1" },
  { "rows/numpy-savetxt", "1.000000e+00 1.200000e+01\n", "1 12" },
  { "rows/small-square-among-boards", ROWS "\n1 2\n2 2\n\n" ROWS, SMALL "|1 2/2 2|" SMALL },
  { "rows/strips-under-comments", "# a\n1\n\n# b\n1 2\n\n# c\n1\n2\n\n# d\n" ROWS "\n# e\n1 1 1\n\n# f\n7\n",
    "1|1 2|1/2|" SMALL "|1 1 1|7" },
  { "rows/size-under-a-comment", "# a\n2\n\n# b\n1 2\n2 1\n", "1 2/2 1" },
  { "rows/plain-separators", "1\t1\t2\n2, 3, 1,\n3;2;2\n", SMALL },
  { "rows/two-halves", HALF_ROWS "\n# two\n" HALF_ROWS, HALF "|" HALF },
  { "rows/titled-halves", "One\n" HALF_ROWS "Two\n" HALF_ROWS, HALF "|" HALF },
  { "digits/plain", "112\n231\n322\n", SMALL },
  { "digits/under-size", "3\n112\n231\n322\n", SMALL },
  { "digits/under-title", "No1\n112\n231\n322\n", SMALL },
  { "size/side", "3\n" ROWS, SMALL },
  { "size/rows-first", "2 4\n1 2 3 4\n12 36 2 1\n", WIDE },
  { "size/columns-first", "4,2,,\n1,2,3,4\n12,36,2,1\n", WIDE },
  { "size/not-shorter", "1 2\n2 1\n", "1 2/2 1" },
  { "size/apart", "3 3\n\n" ROWS "\n3\n\n" ROWS, SMALL "|" SMALL },
  { "size/delft", "3\n\n" ROWS "\n@42\n# Duplicates: 4\n2\n\n1 2\n2 1\n\n@7\n", SMALL "|1 2/2 1" },
  { "size/tiny-boards", "1x1\n7\n\n2x1\n1 2\n\n" ROWS, "7|1 2|" SMALL },
  { "size/with-x", "3x3\n" ROWS "4 × 2\n1 2 3 4\n12 36 2 1\n", SMALL "|" WIDE },
  { "size/above-each", "3\n" ROWS "4 4\n" FOUR_ROWS, SMALL "|" FOUR },
  { "size/above-an-id", "3x3\n3:112231322\n", SMALL },
  { "size/settles-a-doubt", "4x5\n1 2 3 4\n" FOUR_ROWS, "1 2 3 4/" FOUR },
  { "size/under-a-count", "2\n3\n" ROWS "3\n" ROWS, SMALL "|" SMALL },
  { "size/count-apart", "2\n\n3 3\n" ROWS "\n3 3\n" ROWS, SMALL "|" SMALL },
  { "size/letters", "easy\n3 3\n1a2\nbca\n322\nthe end\n", "1 10 2/11 12 10/3 2 2" },
  { "titles/between", "Puzzle 1\n" ROWS "Puzzle 2\n" ROWS "Good luck!\n", SMALL "|" SMALL },
  { "titles/numbers", "1\n" ROWS "\n2\n\n" FOUR_ROWS, SMALL "|" FOUR },
  { "titles/indexes", "2\n[1]\n" ROWS "[2]\n" ROWS, SMALL "|" SMALL },
  { "titles/long-number", "Puzzle ID: 1,234,567\n" ROWS, SMALL },
  { "titles/like-a-picture", "P1\n" ROWS, SMALL },
  { "titles/column-names", "Col 1,Col 2,Col 3\n" CSV, SMALL },
  { "titles/underlined", "Sunday\n======\n" ROWS, SMALL },
  { "labels/points", "1. 1 1 2\n2. 2 3 1\n3. 3 2 2\n", SMALL },
  { "labels/named", "Row 1: 1, 1, 2\nRow 2: 2, 3, 1\nRow 3: 3, 2, 2\n", SMALL },
  { "labels/before-lists", "0: [1, 1, 2]\n1: [2, 3, 1]\n2: [3, 2, 2]\n", SMALL },
  { "labels/with-no-mark", "R1 1 1 2\nR2 2 3 1\nR3 3 2 2\n", SMALL },
  { "labels/in-brackets", "(1) 1 1 2\n(2) 2 3 1\n(3) 3 2 2\n", SMALL },
  { "labels/above-a-frame", "  1   2\n+---+---+\n| 2 | 2 |\n+---+---+\n| 1 | 2 |\n+---+---+\n", "2 2/1 2" },
  { "labels/none-on-latin-rows", "1 2 3 4 5\n2 3 4 5 1\n3 4 5 1 2\n4 5 1 2 3\n",
    "1 2 3 4 5/2 3 4 5 1/3 4 5 1 2/4 5 1 2 3" },
  { "titles/any-number", "12\n\n" FOUR_ROWS "\n7\n" ROWS, FOUR "|" SMALL },
  { "size/parts-two-halves", "4x2\n2 1 4 4\n3 3 1 2\n\n4x2\n4 2 2 1\n1 4 3 3\n", "2 1 4 4/3 3 1 2|4 2 2 1/1 4 3 3" },
  { "rows/too-high-for-pieces", HALF_ROWS "\n" HALF_ROWS "6 5 4 3 1 1\n", HALF "|" HALF "/6 5 4 3 1 1" },
  { "titles/numbers-above-oblongs", "1\n" HALF_ROWS "\n7\n" HALF_ROWS, HALF "|" HALF },
  { "labels/sign-in-the-corner", "\\ 1 2 3\n1 1 1 2\n2 2 3 1\n3 3 2 2\n", SMALL },
  { "rows/column-from-ten", "10\n9\n8\n", "10/9/8" },
  { "titles/year", "2024\n\n" ROWS, SMALL },
  { "labels/bars", "    1 2 3\n1 | 1 1 2\n2 | 2 3 1\n3 | 3 2 2\n", SMALL },
  { "labels/letters-at-the-left", "  1 2 3\nA 1 1 2\nB 2 3 1\nC 3 2 2\n", SMALL },
  { "labels/letters-above", "  A B C\n1 1 1 2\n2 2 3 1\n3 3 2 2\n", SMALL },
  { "labels/empty-corner", ",x,y\n1,1,2\n2,2,1\n3,3,3\n", "1 2/2 1/3 3" },
  { "labels/named-corner", "row,1,2,3\n1,1,1,2\n2,2,3,1\n3,3,2,2\n", SMALL },
  { "labels/lettered-corner", "x 1 2 3\n1 1 1 2\n2 2 3 1\n3 3 2 2\n", SMALL },
  { "labels/pandas", ",0,1,2\n0,1,1,2\n1,2,3,1\n2,3,2,2\n", SMALL },
  { "labels/narrow-pandas", ",0,1\n0,2,2\n1,1,2\n", "2 2/1 2" },
  { "labels/header-from-zero", "0,1,2\n" CSV, SMALL },
  { "labels/above-a-rule", "1 2 3\n-----\n" ROWS, SMALL },
  { "labels/markdown", "|   | 1 | 2 |\n|---|---|---|\n| 1 | 2 | 2 |\n| 2 | 1 | 2 |\n", "2 2/1 2" },
  { "labels/none-on-a-latin-square", "Puzzle 1\n1 2 3\n2 3 1\n3 1 2\n", "1 2 3/2 3 1/3 1 2" },
  { "printed/wide", "2x1:12: 2×1\n    1 2\n  ┌─────┐\n1 │ 1 2 │\n  └─────┘\n", "1 2" },
  { "printed/column", "    1\n  ┌───┐\n1 │ 7 │\n2 │ 5 │\n  └───┘\n", "7/5" },
  { "printed/reading", "     1   2\n  ┌────────┐\n1 │ ██  12? │\n2 │  .   3  │\n  └────────┘\n", "# 12/. 3" },
  { "rows/in-brackets", "[1, 1, 2],\n(2, 3, 1) # two\n{3, 2, 2}\n", SMALL },
  { "rows/many-wide", HALF_ROWS "\n" HALF_ROWS "\n" HALF_ROWS, HALF "|" HALF "|" HALF },
  { "csv/commas", CSV, SMALL },
  { "csv/spaced", "1, 1, 2\n2,\t3,\t1\n3 , 2 , 2\n", SMALL },
  { "csv/tabs", "1\t1\t2\n2 \t 3\t1\n3\t2\t2\t\n", SMALL },
  { "csv/quoted", "\"1\",\"1\",\"2\",\"\"\n\"2\",\" 3 \",\"1\",\"\"\n3,2,2,\n\"\",\"\"\n", SMALL },
  { "csv/sep-line", "sep=;\n1;1;2\n2;3;1\n3;2;2\n", SMALL },
  { "csv/empty-cells-around", ",,,,\n,1,1,2,\n,2,3,1,\n,3,2,2,\n,,,,\n,,,,\n", SMALL },
  { "csv/titles", "\"Hitori, Sunday\",,\nExported,2024-01-02,\n,,\nc1,c2,c3\n" CSV, SMALL },
  { "csv/decimal-points", "1.0,2.00\n", "1 2" },
  { "csv/decimal-commas", "1,0;2,0\n2,0\t1,0\n\"3,0\",\"4,0\"\n", "1 2/2 1/3 4" },
  { "text/bom-crlf",
    "\xef\xbb\xbf"
    "1,2\r\n2,1\r\n\r\n\xef\xbb\xbf"
    "3,4\r\n4,3\r\n\x1a",
    "1 2/2 1|3 4/4 3" },
  { "text/cr", "1 2\r2 1\r\r3 4\r4 3\r", "1 2/2 1|3 4/4 3" },
  { "text/cr-cr-lf", "1,2\r\r\n2,1\r\r\n", "1 2/2 1" },
  { "text/wide-spaces", "1\u00a02\n2\u3000\u200b1\n", "1 2/2 1" },
  { "text/other-digits", "１，２\n۲ ۱\n", "1 2/2 1" },
  { "text/latin-1",
    "R\xe4tsel\n1\xa0"
    "2\n2 1\n",
    "1 2/2 1" },
  { "id/square", "3:112231322", SMALL },
  { "id/letters", "4x2dk:1234cA21\n", WIDE },
  { "id/many", "Monday\n3x3:112231322\n\"1x1:Z\",\n1:1 # last\n", SMALL "|61|1" },
  { "id/web-page", "https://example.org/js/singles.html#3x3%3A112231322", SMALL },
  { "copy/marks", "1 * 2\n     \n2 3 1\n  ~  \n3 2 2\n     \n", "1 # 2/2 3 1/3 2 2" },
  { "copy/letters", "c b 3\n     \na 8 A\n     \n* 1 2\n     \n", "12 11 3/10 8 36/# 1 2" },
  { "link/duplicate", "http://pzv.jp/p.html?type=player&pzprv3/hitori/1/3/1%20.%2012%20/%2B%20%23%20.%20//", "1 # 12" },
  { "link/kanpen", "http://www.kanpen.net/hitori.html?problem=2/4/1_2_3_4_/12_36_2_1_//", WIDE },
  { "titles/address", "https://example.org/hitori\n" ROWS, SMALL },
  { "save/many", SAVE SAVE, SMALL "|" SMALL },
  { "link/plain", LINK, SMALL },
  { "link/two-digits", "http://pzv.jp/p.html?hitori_edit/4/2/1234c-1021/", WIDE },
  { "link/blanks", "puzz.link/p?hitori_play/2/2/.@%1", ". ./. 1" },
  { "link/in-a-sentence", "Try <" LINK "> today\nOr " LINK ".\n", SMALL "|" SMALL },
  { "pzprv3/many", PZPR PZPR, SMALL "|" SMALL },
  { "pzprv3/blanks", "pzprv3.1\nhitori\n1\n3\n. - 12\n", ". . 12" },
  { "pzprv3/hidden", "pzprv3\nhitori\n1\n3\n. . 1\n# + #\n", "# . 1" },
  { "pzprv3/no-marks", "pzprv3\nhitori\n1\n1\n7\n" PZPR, "7|" SMALL },
  { "list/json", LIST, SMALL },
  { "list/python", "board: list[list[str]] = [ # mine\n ['1', \"2\",],\n ('2', None),\n];\n", "1 2/2 ." },
  { "list/curly-quotes", "[[‘1’, “2”]]", "1 2" },
  { "list/numpy", "b = np.array([[1., 2.]])\n[[1 2]\n [2 1]]\n", "1 2|1 2/2 1" },
  { "list/of-boards", "[" LIST ", [[7]]]", SMALL "|7" },
  { "list/lines", LIST "\n" LIST " " LIST, SMALL "|" SMALL "|" SMALL },
  { "list/deepest", "[[[[[[[[7]]]]]]]]", "7" },
  { "list/our-output",
    "{\"source\":\"a\\\"]\",\"rows\":1,\"painted\":[[0,1]],\"values\":[[1,null]],\"steps\":[{\"because\":[[0,0]]}]}\n"
    "{\"values\":" LIST ",\"painted\":null,\"uncertain\":[]}\n",
    "1 #|" SMALL },
  { "list/hidden", "{\"values\":[[null,null,1]],\"painted\":[[1,0,1]]}", "# . 1" },
  { "list/hidden-and-unsolved", "{\"values\":[[null,null]],\"hidden\":[[0,1]],\"painted\":null}", ". #" },
  { "list/of-objects", "[\n {\n  \"name\": \"“a}”\",\n  \"grid\": [[7]]\n },\n {\"grid\": [[\"8\"]]}\n]", "7|8" },
  { "list/c", "int board[2][2] = {\n  {1, 2},\n  {2, 1}\n};\n", "1 2/2 1" },
  { "list/wrapped", "// all\n{'puzzles': [{'id': 1, 'grid': " LIST "}, {'Board': [[7]]}]}", SMALL "|7" },
  { "mixed", ROWS "\n" LINK "\n3:112231322\n" LIST "\n" CSV, SMALL "|" SMALL "|" SMALL "|" SMALL "|" SMALL },
};

static const struct Bad
{
  const char *name, *text;
  gsize line;
  const char *cause;
  HpFormatError code;
} bad_texts[] = {
  { "empty", "", 1, "no board" },
  { "only-comments", "# a\n\n# b\n", 1, "no board" },
  { "prose", "\nDear all\nhello\n", 2, "“Dear”" },
  { "control-characters", "1 \033[2J 3 4\n", 1, "“\ufffd[2J”" },
  { "rows/ragged", "1 2 3\r\n1 2\r\n", 2, "2 cells" },
  { "rows/word", "1 2 3\n1 two 3\n", 2, "“two”" },
  { "rows/word-in-first-row", "l 1 2\n2 3 1\n3 2 2\n", 1, "“l”" },
  { "rows/slip-like-a-title", "l 2\n2 1\n1 3\n", 1, "“l”" },
  { "rows/zero", "1 2\n0 1\n", 2, "start at 1" },
  { "rows/negative", "1 -2\n", 1, "-2" },
  { "rows/fraction", "1 2.5\n", 1, "whole" },
  { "rows/thousands", "1 2.000\n", 1, "thousands" },
  { "rows/painted", "1 2 3\n1 # 3\n", 2, "“#”" },
  { "rows/stray-blank", "1 2 3 4\n\n2 3 4 1\n3 4 1 2\n4 1 2 3\n", 1, "blank line*4x1" },
  { "rows/comment-between", ROWS "# next\n" ROWS, 1, "blank line" },
  { "rows/later-board", ROWS "\n1 2 3\n1\n", 6, "1 cell," },
  { "rows/large-number", "1 10000\n", 1, "9999", HP_FORMAT_ERROR_LIMIT },
  { "rows/huge-number", "1 18446744073709551617\n", 1, "9999", HP_FORMAT_ERROR_LIMIT },
  { "digits/ragged", "12345\n1234\n", 2, "4 cells" },
  { "digits/small-and-ragged", "112\n23\n322\n", 2, "2 cells" },
  { "digits/zero", "112\n201\n322\n", 2, "start at 1" },
  { "digits/slip-like-a-title", "1l2\n231\n322\n", 1, "“1l2”" },
  { "size/wrong", "4 4\n" ROWS, 1, "4×4" },
  { "size/wrong-apart", "3\n\n1 1 2\n2 3 1\n", 1, "3×2" },
  { "size/wrong-delft", "4\n\n2 1 4 4\n3 3 1 2\n4 2 2 1\n\n@1\n", 1, "4×3" },
  { "csv/empty-cell", "1,2,3\n1,,3\n", 2, "empty" },
  { "csv/empty-cell-in-tabs", "1\t2\t3\n1\t\t3\n", 2, "empty" },
  { "csv/shifted-row", "1,2,\n,2,1\n", 2, "another column" },
  { "csv/empty-first-cell", ",1,4,4\n3,3,1,2\n4,2,2,1\n1,4,3,3\n", 1, "empty" },
  { "csv/short-first-row", "2,1,4,\n3,3,1,2\n4,2,2,1\n1,4,3,3\n", 1, "3 cells" },
  { "csv/error-cell", "1,2,3\n#N/A,2,3\n3,1,2\n", 2, "#N/A" },
  { "size/wrong-with-x", "4x4\n" ROWS, 1, "4×4" },
  { "size/no-board", ROWS "\n3x3\n", 5, "no rows" },
  { "size/all-letters", "3 3\naab\nbca\ncbb\n", 1, "no rows of numbers" },
  { "cut/among-boards", ROWS "\n2 1 4 4\n\n\n3 3 1 2\n4 2 2 1\n1 4 3 3\n\n" ROWS, 5, "blank line" },
  { "cut/not-square", "1 2 3 4 5 6\n\n2 2 3 4 5 6\n3 2 3 4 5 6\n", 1, "blank line" },
  { "cut/in-half", HALF_ROWS "\n" HALF_ROWS, 4, "two boards" },
  { "cut/double-spaced", "2 1 4 4 5\n\n3 3 1 2 5\n\n4 2 2 1 5\n", 1, "blank line" },
  { "strip/cell-a-line", "3\n\t\n3\n\t\n1\n2\n\t\n3\n\t\n1\n2\n\t\n2\n\t\n1\n", 3, "" },
  { "strip/coordinates", FOUR_ROWS "\n// to paint\n1,4\n2,1\n3,2\n", 7, "a list*2x3" },
  { "strip/two-coordinates", FOUR_ROWS "\n1,4\n2,1\n", 6, "a list*2x2" },
  { "strip/coordinates-of-a-named-board", "# a\n" FOUR_ROWS "\n# to paint\n1,4\n2,1\n3,2\n", 8, "a list" },
  { "strip/piece-under-a-comment", "# a\n2 1 4 4\n\n3 3 1 2\n4 2 2 1\n1 4 3 3\n", 2, "blank line" },
  { "strip/before-an-id", "1 2 3\n3:112231322\n", 1, "a list" },
  { "copy/twice", "1 2 3 4\n       \n2 1 4 4\n       \n3 3 1 2\n       \n4 2 2 1\n       \n" FOUR_ROWS, 1,
    "several squares" },
  { "link/variant", "https://puzz.link/p?hitori/v:/3/3/112231322", 1, "variant" },
  { "link/cut-kanpen", "http://www.kanpen.net/hitori.html?problem=2/2/1_2_/1", 1, "1 cell," },
  { "link/any-other", "https://example.org/hitori/#m=solve&p=7VRNb9s", 1, "screenshot" },
  { "cut/by-a-row-of-words", "2 1 4 4\nx x x x\n4 2 2 1\n1 4 3 3\n", 2, "“x”" },
  { "doubt/header", "1 2 3 4\n" FOUR_ROWS, 1, "only number*4x5" },
  { "doubt/footer", FOUR_ROWS "1 2 3 4\n", 1, "only number" },
  { "doubt/markdown-header", "|1|2|3|4|\n|-|-|-|-|\n|2|1|4|4|\n|3|3|1|2|\n|4|2|2|1|\n", 1, "only number" },
  { "doubt/row-numbers", "1 2 1 4 4\n2 3 3 1 2\n3 4 2 2 1\n4 1 4 3 3\n", 1, "only number" },
  { "doubt/side-by-side", "2 1 4 4  2 1 4 4\n3 3 1 2  3 3 1 2\n4 2 2 1  4 2 2 1\n1 4 3 3  1 4 3 3\n", 1,
    "several squares" },
  { "doubt/one-line", "1 1 2 2 3 1 3 2 2\n", 1, "whole square" },
  { "doubt/a-line-each", "2144331242211433\n2144331242211433\n", 1, "whole square" },
  { "doubt/stacked", FOUR_ROWS FOUR_ROWS, 1, "several squares" },
  { "doubt/counting-down", "4 2 1 4 4\n3 3 3 1 2\n2 4 2 2 1\n1 1 4 3 3\n", 1, "only number" },
  { "doubt/both-sides", "1 2 1 4 4 1\n2 3 3 1 2 2\n3 4 2 2 1 3\n4 1 4 3 3 4\n", 1, "only number" },
  { "doubt/header-apart", "1 2 3 4\n\n" FOUR_ROWS, 1, "blank line" },
  { "doubt/page-number", FOUR_ROWS "\n12\n", 6, "no rows" },
  { "doubt/long-size-apart", "4 4 1\n\n" FOUR_ROWS, 1, "a list" },
  { "doubt/a-number-a-line", "3\n1\n1\n2\n2\n3\n1\n3\n2\n2\n", 1, "along a line" },
  { "cut/a-number-a-line", "2\n1\n4\n4\n\n3\n3\n1\n2\n\n4\n2\n2\n1\n\n1\n4\n3\n3\n", 1, "a list" },
  { "cut/small-and-double-spaced", "1 1 2\n\n2 3 1\n\n3 2 2\n", 1, "blank line" },
  { "cut/by-a-title",
    "1 2 3 4 5 6 7\n2 2 3 4 5 6 7\n5 2 3 4 5 6 7\nPage 2\n4 2 3 4 5 6 7\n3 2 3 4 5 6 7\n6 2 3 4 5 6 7\n7 2 3 4 5 6 7\n",
    4, "two boards" },
  { "labels/row-missing", "1. 1 1 2\n3. 3 2 2\n", 2, "out of order" },
  { "titles/first-row-with-a-word", "two,1,4,4\n3,3,1,2\n4,2,2,1\n1,4,3,3\n", 1, "“two”" },
  { "titles/last-row-with-a-word", "2,1,4,4\n3,3,1,2\n4,2,2,1\n1,four,3,3\n", 4, "“four”" },
  { "titles/before-the-first-row", "Board: " FOUR_ROWS, 1, "“Board:”" },
  { "csv/empty-column", "A,B,C,D\n1,2,3,\n2,3,1,\n3,1,2,\n4,4,4,\n", 1, "more columns" },
  { "id/seed", "5x5de#123", 1, "Specific" },
  { "id/short", "3x3:1122", 1, "4 cells" },
  { "id/long", "1x1:12", 1, "2 cells" },
  { "id/zero", "2x1:10", 1, "“0”" },
  { "id/no-cells", "0x3:", 1, "no cells" },
  { "id/mistyped", "1:1\n2x1.12\n1:1\n", 2, "“2x1.12”" },
  { "id/large", "99999999999999999999x1:1", 1, "100×100", HP_FORMAT_ERROR_LIMIT },
  { "save/other-game", SAVE_START "GAME    :4:Solo\n", 3, "“Solo”" },
  { "save/cut-short", SAVE_START "GAME    :7:Singles\n", 1, "DESC" },
  { "save/damaged", SAVE_START "GAME Singles\n", 3, "record" },
  { "link/other-puzzle", "https://puzz.link/p?sudoku/1/1/1", 1, "“sudoku”" },
  { "link/short", "https://puzz.link/p?hitori/3/3/112", 1, "3 cells" },
  { "link/long", LINK "1", 1, "10 cells" },
  { "link/cut-in-a-cell", "https://puzz.link/p?hitori/1/1/-1", 1, "“-1”" },
  { "link/no-size", "https://puzz.link/p?hitori/3", 1, "size" },
  { "link/two-on-a-line", LINK " " LINK, 1, "own" },
  { "link/large", "https://puzz.link/p?hitori/101/1/1", 1, "100×100", HP_FORMAT_ERROR_LIMIT },
  { "pzprv3/other-puzzle", "pzprv3\nnurikabe\n", 2, "“nurikabe”" },
  { "pzprv3/cut-short", "pzprv3\nhitori\n2\n2\n1 2\n", 5, "ends" },
  { "pzprv3/ragged", "pzprv3\nhitori\n1\n2\n1 2 3\n", 5, "3 cells" },
  { "list/flat", "[\n1, 2, 3]", 2, "list of rows" },
  { "list/empty", "[[]]", 1, "empty" },
  { "list/ragged", "[[1, 2],\n [1]]", 2, "1 cell," },
  { "list/number-among-rows", "[[1], 2]", 1, "list of rows" },
  { "list/list-among-numbers", "[[1, [2]]]", 1, "list of rows" },
  { "list/missing-cell", "[[1,, 2]]", 1, "“,”" },
  { "list/boolean", "[[1, true]]", 1, "“true”" },
  { "list/cut-short", "[[1, 2],\n [2, 1]\n", 2, "“]”" },
  { "list/wrong-bracket", "[[1, 2)]", 1, "“)”" },
  { "list/broken-object", "{\n\"values\": [[1]]\n\"rows\": 1}", 3, "not valid JSON" },
  { "list/no-values", "\n{\"error\": \"x\"}", 2, "“values”" },
  { "list/two-keys", "{\"values\": [[1]], \"grid\": [[2]]}", 1, "Two keys" },
  { "list/deep", "[[[[[[[[[7]]]]]]]]]", 1, "limit of 8", HP_FORMAT_ERROR_LIMIT },
  { "list/deep-in-an-object", "{\"grid\": [[[[[[[[[7]]]]]]]]]}", 1, "limit of 8", HP_FORMAT_ERROR_LIMIT },
};

static void
assert_boards (const char *text, gsize length, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *boards = hp_test_read (text, length, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (boards, ==, expected);
}

static void
test_reads (gconstpointer data)
{
  const struct Good *good = data;

  assert_boards (good->text, strlen (good->text), good->boards);
}

static void
test_refuses (gconstpointer data)
{
  const struct Bad *bad = data;
  g_autoptr (GError) error = NULL;
  G_GNUC_UNUSED g_autofree char *boards = hp_test_read (bad->text, strlen (bad->text), &error);
  g_autofree char *pattern = g_strdup_printf (HP_TEST_SOURCE ", line %zu: *%s*", bad->line, bad->cause);

  g_assert_error (error, HP_FORMAT_ERROR, (int) bad->code);
  if (!g_pattern_match_simple (pattern, error->message))
    g_test_fail_printf ("“%s” is not like “%s”", error->message, pattern);
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" };
  static const char *const texts[] = { "\ufeff数独 😀\r\n" CSV, "\ufeff" LIST };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (texts); j++)
      {
        gsize length;
        g_autofree char *bytes = g_convert (texts[j], -1, encodings[i], "UTF-8", NULL, &length, NULL);

        assert_boards (bytes, length, SMALL);
      }
}

static void
test_binary (void)
{
  static const char workbook[] = "PK\3\4\24\0\6\0";
  g_autoptr (GError) error = NULL;
  G_GNUC_UNUSED g_autofree char *boards = hp_test_read (workbook, sizeof workbook, &error);

  g_assert_error (error, HP_FORMAT_ERROR, HP_FORMAT_ERROR_MALFORMED);
  g_assert_nonnull (strstr (error->message, "CSV"));
}

static void
test_round_trips (void)
{
  static const int sides[] = { 1, 2, 3, 4, 5, 9, 16, HP_MAX_SIDE };
  static const int largest[] = { 2, 9, 12, 40, 1295, HP_MAX_NUMBER };
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int round = 0; round < 500; round++)
    {
      int rows = sides[g_rand_int_range (dice, 0, G_N_ELEMENTS (sides))];
      int cols = sides[g_rand_int_range (dice, 0, G_N_ELEMENTS (sides))];
      int high = largest[g_rand_int_range (dice, 0, G_N_ELEMENTS (largest))];
      int low = round % 3 == 0 ? HP_BLANK : round % 3 == 1 ? 1 : high - 1;
      g_autoptr (HpBoard) board = hp_board_new (rows, cols, NULL);
      g_autofree guint8 *given = NULL;

      for (int cell = 0; cell < rows * cols; cell++)
        board->values[cell] = g_rand_int_range (dice, low, high + 1);
      if (round % 2 == 0)
        {
          int cell = g_rand_int_range (dice, 0, rows * cols);

          given = g_malloc0 (hp_board_count_cells (board));
          given[cell] = HP_MARK_PAINTED;
          board->values[cell] = HP_BLANK;
        }
      hp_test_round_trip (board, given);
    }
}

static void
test_marks (void)
{
  static const guint16 values[] = { 1, HP_BLANK, 12, HP_BLANK, 2, 2 };
  static const guint8 marks[] = { HP_MARK_KEPT, HP_MARK_PAINTED, [5] = HP_MARK_PAINTED };
  static const guint8 hidden[G_N_ELEMENTS (marks)] = { [1] = HP_MARK_PAINTED };
  g_autoptr (HpBoard) board = hp_board_new (2, 3, values);
  g_autofree char *saved = hp_board_to_pzprv3 (board, marks);
  g_autofree char *text = g_strconcat (ROWS, saved, SAVE, NULL);
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (HpBoardStream) stream = hp_board_stream_new (input, HP_TEST_SOURCE);
  g_autoptr (HpBoard) read = NULL;
  g_autofree guint8 *given = NULL;

  g_assert_cmpstr (saved, ==, "pzprv3\nhitori\n2\n3\n1 . 12 \n. 2 2 \n+ # . \n. . # \n");
  hp_board_unref (hp_board_stream_next (stream, NULL, NULL, NULL));
  g_assert_null (hp_board_stream_get_marks (stream));

  read = hp_board_stream_next (stream, &given, NULL, NULL);
  g_assert_true (hp_board_equal (read, board));
  g_assert_cmpmem (hp_board_stream_get_marks (stream), sizeof marks, marks, sizeof marks);
  g_assert_cmpmem (given, sizeof hidden, hidden, sizeof hidden);

  hp_board_unref (hp_board_stream_next (stream, NULL, NULL, NULL));
  g_assert_null (hp_board_stream_get_marks (stream));
}

static void
test_arguments (void)
{
  g_assert_true (hp_text_is_link_or_id (LINK));
  g_assert_true (hp_text_is_link_or_id ("5x5de#123"));
  g_assert_true (hp_text_is_link_or_id ("3:112231322"));
  g_assert_false (hp_text_is_link_or_id ("5x5.txt"));
  g_assert_false (hp_text_is_link_or_id ("hitori/monday.txt"));
  g_assert_false (hp_text_is_link_or_id ("-"));
  g_assert_false (hp_text_is_link_or_id (""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (good_texts); i++)
    {
      g_autofree char *path = g_strconcat ("/formats/reads/", good_texts[i].name, NULL);

      g_test_add_data_func (path, &good_texts[i], test_reads);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad_texts); i++)
    {
      g_autofree char *path = g_strconcat ("/formats/refuses/", bad_texts[i].name, NULL);

      g_test_add_data_func (path, &bad_texts[i], test_refuses);
    }
  g_test_add_func ("/formats/encodings", test_encodings);
  g_test_add_func ("/formats/binary", test_binary);
  g_test_add_func ("/formats/round-trips", test_round_trips);
  g_test_add_func ("/formats/marks", test_marks);
  g_test_add_func ("/formats/arguments", test_arguments);
  return g_test_run ();
}
