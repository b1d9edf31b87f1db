// Uses Futhark's C API for world.fut. It must print the same with Futhark's library and with frun's.
#include <stdlib.h>
#include <string.h>

#include "world.h"

#define OK(call) \
  if ((call) != 0) { \
    printf("line %d: %s\n", __LINE__, futhark_context_get_error(ctx)); \
    exit(1); \
  }

static struct futhark_context *ctx;

static void arrays(void) {
  int32_t rows[] = {1, 2, 3, 4, 5, 6}, columns[6], one;
  struct futhark_i32_2d *matrix = futhark_new_i32_2d(ctx, rows, 2, 3), *result;
  OK(futhark_entry_transposedzq(ctx, &result, matrix));
  OK(futhark_values_i32_2d(ctx, result, columns) || futhark_index_i32_2d(ctx, &one, result, 2, 1));
  OK(futhark_context_sync(ctx));
  printf("%d rows, %d %d, last %d\n", (int)futhark_shape_i32_2d(ctx, result)[0], columns[1], columns[2], one);
  printf("outside: %d\n", futhark_index_i32_2d(ctx, &one, result, -1, 0) != 0);
  free(futhark_context_get_error(ctx));
  OK(futhark_free_i32_2d(ctx, matrix) || futhark_free_i32_2d(ctx, result));
}

static void updates_and_failures(void) {
  int32_t xs[] = {7, 8};
  struct futhark_i32_1d *before = futhark_new_i32_1d(ctx, xs, 2), *after, *never = NULL;
#ifdef FUTHARK_BACKEND_multicore
  unsigned char *place = futhark_values_raw_i32_1d(ctx, before);
#endif
  OK(futhark_entry_bump(ctx, &after, before, 1) || futhark_values_i32_1d(ctx, after, xs) || futhark_context_sync(ctx));
#ifdef FUTHARK_BACKEND_multicore
  OK(place != futhark_values_raw_i32_1d(ctx, after));
#endif
  int code = futhark_entry_bump(ctx, &never, after, 5);
  char *error = futhark_context_get_error(ctx);
  printf("%d %d, failed %d, %s", xs[0], xs[1], code != 0 && never == NULL, strtok(error, "\n"));
  printf(", again %d\n", futhark_context_get_error(ctx) != NULL);
  free(error);
  OK(futhark_free_i32_1d(ctx, before) || futhark_free_i32_1d(ctx, after));
}

static void state(void) {
  uint8_t corners[] = {3, 4, 5};
  struct futhark_u8_1d *sides = futhark_new_u8_1d(ctx, corners, 3), *same_sides;
  struct futhark_opaque_shape *shape, *same_shape;
  struct futhark_opaque_state *first, *second, *third;
  struct futhark_opaque_arr1d_point *points;
  struct futhark_opaque_point *point;
  float height, y;
  bool is_filled;
  OK(futhark_new_opaque_shape_polygon(ctx, &shape, sides, true) || futhark_entry_start(ctx, &first, 1000, shape));
  OK(futhark_entry_step(ctx, &second, &height, first, 2));

  void *bytes = NULL;
  size_t asked, given;
  OK(futhark_store_opaque_state(ctx, second, NULL, &asked) || futhark_store_opaque_state(ctx, second, &bytes, &given));
  OK(!(third = futhark_restore_opaque_state(ctx, bytes)) || futhark_context_sync(ctx) || asked != given);
  free(bytes);

  OK(futhark_project_opaque_state_points(ctx, &points, third) || futhark_index_opaque_arr1d_point(ctx, &point, points, 21));
  OK(futhark_project_opaque_point_y(ctx, &y, point) || futhark_project_opaque_state_shape(ctx, &same_shape, third));
  OK(futhark_destruct_opaque_shape_polygon(ctx, &same_sides, &is_filled, same_shape));
  OK(futhark_index_u8_1d(ctx, corners, same_sides, 2) || futhark_context_sync(ctx));
  printf("%g %g, variant %d %d %d\n", height, y, futhark_variant_opaque_shape(ctx, same_shape), is_filled, corners[0]);
  OK(futhark_free_u8_1d(ctx, sides) || futhark_free_u8_1d(ctx, same_sides) || futhark_free_opaque_point(ctx, point));
  OK(futhark_free_opaque_shape(ctx, shape) || futhark_free_opaque_shape(ctx, same_shape));
  OK(futhark_free_opaque_state(ctx, first) || futhark_free_opaque_state(ctx, second));
  OK(futhark_free_opaque_state(ctx, third) || futhark_free_opaque_arr1d_point(ctx, points));
}

static void opaque_arrays(void) {
  struct futhark_f32_1d *xs = futhark_new_f32_1d(ctx, (float[]){1, 9, 4}, 3);
  struct futhark_opaque_arr1d_point *points;
  struct futhark_opaque_arr1d_shape *shapes;
  struct futhark_opaque_shape *circle;
  float spread, radius;
  OK(futhark_zip_opaque_arr1d_point(ctx, &points, xs, xs) || futhark_entry_spread(ctx, &spread, points));
  OK(futhark_entry_shapes(ctx, &shapes, 4) || futhark_index_opaque_arr1d_shape(ctx, &circle, shapes, 3));
  OK(futhark_destruct_opaque_shape_circle(ctx, &radius, circle) || futhark_context_sync(ctx));
  printf("%g, %d shapes, %g\n", spread, (int)futhark_shape_opaque_arr1d_shape(ctx, shapes)[0], radius);
#ifdef WITH_LATER_FUNCTIONS
  struct futhark_opaque_shape *dot, *found;
  struct futhark_opaque_arr1d_shape *pair;
  OK(futhark_new_opaque_shape_dot(ctx, &dot));
  OK(futhark_new_opaque_arr1d_shape(ctx, &pair, (struct futhark_opaque_shape *[]){dot, dot}, 2));
  OK(futhark_set_opaque_arr1d_shape(ctx, pair, circle, 1) || futhark_index_opaque_arr1d_shape(ctx, &found, pair, 1));
  OK(futhark_destruct_opaque_shape_circle(ctx, &radius, found) || radius != 3);
  OK(futhark_free_opaque_shape(ctx, dot) || futhark_free_opaque_shape(ctx, found) || futhark_free_opaque_arr1d_shape(ctx, pair));
#endif
  OK(futhark_free_f32_1d(ctx, xs) || futhark_free_opaque_arr1d_point(ctx, points));
  OK(futhark_free_opaque_arr1d_shape(ctx, shapes) || futhark_free_opaque_shape(ctx, circle));
}

int main(void) {
  struct futhark_context_config *cfg = futhark_context_config_new();
  futhark_context_config_set_profiling(cfg, 1);
  printf("unknown parameter: %d\n", futhark_context_config_set_tuning_param(cfg, "absent", 1) != 0);
  ctx = futhark_context_new(cfg);
  char *error = futhark_context_get_error(ctx);
  if (error) return fputs(error, stderr), 1;
  futhark_context_set_logging_file(ctx, stdout);

  arrays();
  updates_and_failures();
  state();
  opaque_arrays();
  int32_t seen;
  OK(futhark_entry_traced(ctx, &seen, 7) || futhark_context_clear_caches(ctx));
  char *report = futhark_context_report(ctx);
  fputs(report, stderr);
  free(report);
  futhark_context_free(ctx);
  futhark_context_config_free(cfg);
}
