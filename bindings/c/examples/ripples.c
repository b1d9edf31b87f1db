// Steps the simulation of examples/ripples.fut from C, and prints what it can tell of the water.
//
//     ripples examples/ripples.fir

#include <stdio.h>
#include <stdlib.h>

#include "frun.h"

static void check(FrunStatus status) {
  if (status != FRUN_STATUS_OK) {
    fprintf(stderr, "%s\n", frun_error_message());
    exit(1);
  }
}

static FrunValue *scalar(FrunElementType type, const void *data) {
  FrunValue *value;
  check(frun_value_copy(type, data, NULL, 0, &value));
  return value;
}

// Gives all the arguments away.
static FrunValue *call(const FrunExecutable *simulation, const char *entry, FrunValue **arguments, size_t count) {
  const bool given[] = {true, true, true};
  FrunValue *result;
  check(frun_call_giving(simulation, entry, arguments, given, count, NULL, &result));
  return result;
}

static float deepest(const FrunValue *pond) {
  FrunValue *height;
  const void *data;
  check(frun_value_field(pond, "height", &height));
  check(frun_value_data(height, FRUN_ELEMENT_TYPE_F32, &data));

  const float *cells = data;
  const size_t *shape = frun_value_shape(height);
  float lowest = 0;
  for (size_t i = 0; i < shape[0] * shape[1]; i++) {
    lowest = cells[i] < lowest ? cells[i] : lowest;
  }
  frun_value_free(height);
  return lowest;
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: ripples PROGRAM.fir\n");
    return 2;
  }
  FrunProgram *program;
  FrunRuntime *runtime;
  FrunExecutable *simulation;
  check(frun_program_load(argv[1], &program));
  check(frun_runtime_new(NULL, &runtime));
  check(frun_compile(runtime, program, &simulation));

  const int64_t size = 64;
  const int32_t steps = 10;
  const float centre = 0.5f;
  FrunValue *pond = call(simulation, "still", (FrunValue *[]){scalar(FRUN_ELEMENT_TYPE_I64, &size)}, 1);
  FrunValue *drop[] = {pond, scalar(FRUN_ELEMENT_TYPE_F32, &centre), scalar(FRUN_ELEMENT_TYPE_F32, &centre)};
  pond = call(simulation, "splash", drop, 3);
  for (int done = 0; done <= 3 * steps; done += steps) {
    printf("after %2d steps the deepest trough is %.3f\n", done, deepest(pond));
    pond = call(simulation, "advance", (FrunValue *[]){pond, scalar(FRUN_ELEMENT_TYPE_I32, &steps)}, 2);
  }

  frun_value_free(pond);
  frun_executable_free(simulation);
  frun_runtime_free(runtime);
  frun_program_free(program);
  return 0;
}
