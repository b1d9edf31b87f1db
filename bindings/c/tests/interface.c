// Uses every function of frun.h, rightly and wrongly, on the back end whose number is given.
//
//     interface tests/api/sampler.fir BACKEND

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "frun.h"

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == FRUN_STATUS_OK)
#define FAILS(call, status, words) EXPECT((call) == FRUN_STATUS_##status && strstr(frun_error_message(), words))

static void expect(bool holds, const char *text, int line) {
  if (!holds) {
    fprintf(stderr, "line %d: %s\nlast error: %s\n", line, text, frun_error_message());
    exit(1);
  }
}

static FrunValue *scalar(FrunElementType type, const void *data) {
  FrunValue *value;
  OK(frun_value_borrow(type, data, NULL, 0, &value));
  return value;
}

static const void *data_of(const FrunValue *value, FrunElementType type) {
  const void *data;
  OK(frun_value_data(value, type, &data));
  return data;
}

static void describes_entry_points(const FrunProgram *program) {
  const FrunEntryPoint *entry;
  size_t index = 0;
  while ((entry = frun_program_entry(program, index++)) && strcmp(entry->name, "bump") != 0) {
  }
  EXPECT(entry && entry->parameter_count == 1 && strcmp(entry->result_type, "[]i32") == 0);
  const FrunParameter *parameter = frun_program_parameter(program, index - 1, 0);
  EXPECT(parameter->consumed && strcmp(parameter->name, "xs") == 0);
  EXPECT(frun_program_parameter(program, index - 1, 1) == NULL && frun_program_parameter(program, 1000, 0) == NULL);
  const FrunField *field = frun_program_field(program, "point", 1);
  EXPECT(field && strcmp(field->name, "y") == 0 && strcmp(field->type_name, "f32") == 0);
  EXPECT(frun_program_field(program, "point", 2) == NULL && frun_program_field(program, "shape", 0) == NULL);
  EXPECT(frun_program_entry(program, 1000) == NULL);
}

static void changes_only_what_is_given(const FrunExecutable *executable) {
  const int32_t numbers[] = {1, 2, 3};
  FrunValue *borrowed, *owned, *result;
  OK(frun_value_borrow(FRUN_ELEMENT_TYPE_I32, numbers, (size_t[]){3}, 1, &borrowed));
  EXPECT(data_of(borrowed, FRUN_ELEMENT_TYPE_I32) == numbers);
  OK(frun_call(executable, "bump", &borrowed, 1, NULL, &result));
  EXPECT(numbers[0] == 1 && *(const int32_t *)data_of(result, FRUN_ELEMENT_TYPE_I32) == 2);
  EXPECT(frun_value_rank(result) == 1 && frun_value_shape(result)[0] == 3);
  frun_value_free(result);
  frun_value_free(borrowed);

  OK(frun_value_copy(FRUN_ELEMENT_TYPE_I32, numbers, (size_t[]){3}, 1, &owned));
  OK(frun_call_giving(executable, "bump", &owned, (bool[]){true}, 1, NULL, &result));
  EXPECT(owned == NULL && *(const int32_t *)data_of(result, FRUN_ELEMENT_TYPE_I32) == 2);
  frun_value_free(result);
}

static void passes_records_and_opaque_values(const FrunExecutable *executable) {
  FrunValue *fields[] = {scalar(FRUN_ELEMENT_TYPE_F32, &(float){2}), scalar(FRUN_ELEMENT_TYPE_F32, &(float){1})};
  FrunValue *point, *mirrored, *x, *shape, *area;
  OK(frun_value_record((const char *[]){"y", "x"}, fields, 2, &point));
  OK(frun_call(executable, "mirror", &point, 1, NULL, &mirrored));
  OK(frun_value_field(mirrored, "x", &x));
  OK(frun_call(executable, "circle", &x, 1, NULL, &shape));
  EXPECT(strcmp(frun_value_type(shape), "shape") == 0);
  OK(frun_call(executable, "area", &shape, 1, NULL, &area));
  EXPECT(*(const float *)data_of(area, FRUN_ELEMENT_TYPE_F32) == 12);

  FrunValue *all[] = {fields[0], fields[1], point, mirrored, x, shape, area};
  for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
    frun_value_free(all[i]);
  }
}

static void reports_failed_calls(const FrunExecutable *executable) {
  FrunValue *arguments[2], *result;
  OK(frun_value_copy(FRUN_ELEMENT_TYPE_I32, (int32_t[]){1, 2}, (size_t[]){2}, 1, &arguments[0]));
  arguments[1] = scalar(FRUN_ELEMENT_TYPE_I64, &(int64_t){1 << 20});

  FAILS(frun_call(executable, "at", arguments, 2, NULL, &result), ASSERTION, "out of bounds");
  EXPECT(result == NULL && strstr(frun_error_location(0), "sampler.fut:7") && frun_error_location(2) == NULL);
  FAILS(frun_call(executable, "unguarded", arguments, 2, NULL, &result), INVALID_OPERATION, "out of bounds");
  FAILS(frun_call(executable, "diagonal", &arguments[1], 1, NULL, &result), OUT_OF_MEMORY, "limit");
  FAILS(frun_call(executable, "at", arguments, 1, NULL, &result), INVALID_VALUE, "too few");
  FAILS(frun_call(executable, "absent", NULL, 0, NULL, &result), USAGE, "unknown entry point");

  FrunCancellation *cancellation = frun_cancellation_new();
  frun_cancellation_cancel(cancellation);
  FAILS(frun_call(executable, "forever", &arguments[1], 1, cancellation, &result), CANCELLED, "cancelled");
  frun_cancellation_free(cancellation);
  frun_value_free(arguments[0]);
  frun_value_free(arguments[1]);
}

static void refuses_misuse(const FrunExecutable *executable) {
  FrunProgram *program;
  FrunValue *value = NULL;
  const void *data;
  FAILS(frun_program_parse("entry(", &program), INVALID_PROGRAM, "1:7");
  FAILS(frun_program_load("absent.fir", &program), IO, "absent.fir");
  FAILS(frun_program_parse(NULL, &program), USAGE, "`source` is NULL");
  FAILS(frun_program_parse("", NULL), USAGE, "`result` is NULL");
  FAILS(frun_call(executable, "main", &value, 1, NULL, &value), USAGE, "`arguments` is NULL");
  FAILS(frun_value_copy(99, "", NULL, 0, &value), USAGE, "no element type number 99");
  FAILS(frun_value_copy(FRUN_ELEMENT_TYPE_U8, "", (size_t[]){SIZE_MAX, 2}, 2, &value), INVALID_VALUE, "longer");

  value = scalar(FRUN_ELEMENT_TYPE_BOOL, &(bool){true});
  FAILS(frun_value_data(value, FRUN_ELEMENT_TYPE_U8, &data), INVALID_VALUE, "bool");
  frun_value_free(value);
  frun_value_free(NULL);
}

static void keep_line(void *buffer, const char *line) { snprintf(buffer, 64, "%s", line); }

static void traces(const FrunExecutable *executable, const char *line) {
  FrunValue *argument = scalar(FRUN_ELEMENT_TYPE_I32, &(int32_t){7}), *result;
  OK(frun_call_giving(executable, "traced", &argument, (bool[]){true}, 1, NULL, &result));
  EXPECT(strcmp(line, "seen: 7") == 0);
  frun_value_free(result);
}

int main(int argc, char **argv) {
  EXPECT(argc == 3);
  char line[64] = "";
  FrunOptions *options = frun_options_new();
  FAILS(frun_options_set_backend(options, 9), USAGE, "no back end number 9");
  OK(frun_options_set_backend(options, atoi(argv[2])));
  OK(frun_options_set_platform(options, ""));
  OK(frun_options_set_device(options, "#0"));
  OK(frun_options_set_cache_file(options, "/dev/null"));
  FrunCancellation *shutdown = frun_cancellation_new();
  OK(frun_options_set_cancellation(options, shutdown));
  OK(frun_options_set_threads(options, 2));
  OK(frun_options_set_memory_limit(options, 1 << 20));
  OK(frun_options_set_default_threshold(options, 0));
  OK(frun_options_set_strict_float(options, true));
  OK(frun_options_set_trace(options, keep_line, line));

  FrunProgram *program;
  FrunRuntime *runtime;
  FrunExecutable *executable, *refused;
  OK(frun_program_load(argv[1], &program));
  describes_entry_points(program);
  OK(frun_runtime_new(options, &runtime));
  OK(frun_compile(runtime, program, &executable));
  frun_runtime_free(runtime);

  OK(frun_options_set_parameter(options, "absent", 1));
  OK(frun_runtime_new(options, &runtime));
  FAILS(frun_compile_unchecked(runtime, program, &refused), USAGE, "unknown tuning parameter");
  frun_runtime_free(runtime);
  frun_program_free(program);
  frun_options_free(options);

  FrunValue *start = scalar(FRUN_ELEMENT_TYPE_I64, &(int64_t){1}), *result;
  frun_cancellation_cancel(shutdown);
  FAILS(frun_call(executable, "forever", &start, 1, NULL, &result), CANCELLED, "cancelled");
  frun_cancellation_reset(shutdown);
  frun_cancellation_free(shutdown);
  frun_value_free(start);

  reports_failed_calls(executable);
  refuses_misuse(executable);
  changes_only_what_is_given(executable);
  passes_records_and_opaque_values(executable);
  traces(executable, line);
  frun_executable_free(executable);
  return 0;
}
