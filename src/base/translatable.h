/* Marks for text that stands in a table, where no function can be called. They change nothing, but
 * put the text in the translators' template. Pass the text through _() when it is shown. */
#pragma once

#define N_(text) text

/* With a context, for a word that has several meanings. \004 joins the two, as in gettext. */
#define NC_(context, text) context "\004" text

/* For an error or a notice, or a part of one, that does not stand in the call: see messages.h. */
#define M_(text) text
