// Calls examples/statistics.fut through the files that `frun library` writes, with nothing but standard C.

#include <stdio.h>

#include "statistics.h"

int main(void) {
  const double samples[] = {2, 4, 4, 4, 5, 5, 7, 9};
  double mean, deviation;
  struct futhark_context_config *config = futhark_context_config_new();
  struct futhark_context *context = futhark_context_new(config);
  struct futhark_f64_1d *array = futhark_new_f64_1d(context, samples, 8);
  if (!array || futhark_entry_main(context, &mean, &deviation, array) != 0) {
    fprintf(stderr, "%s\n", futhark_context_get_error(context));
    return 1;
  }
  printf("%.1f %.1f\n", mean, deviation);
  futhark_free_f64_1d(context, array);
  futhark_context_free(context);
  futhark_context_config_free(config);
  return 0;
}
