/* The C interface of frun. docs/embedding.md is the guide.
 *
 * - A function that can fail returns a FrunStatus. On failure it sets its last argument, the result, to NULL, and
 *   frun_error_message says why.
 * - Each handle that a function makes is the caller's, and is freed with its own _free function, in any order.
 *   Freeing NULL does nothing.
 * - A pointer argument is NULL or valid. NULL is an error, unless the function says what it means.
 * - Any number of threads may use a handle at once through const pointers, and a value as an argument of frun_call
 *   or a field for frun_value_record.
 * - Text is UTF-8, and ends in a zero byte.
 */

#ifndef FRUN_H
#define FRUN_H

/* Generated from bindings/c/src by cbindgen. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// How a function ended. Later versions may add codes.
typedef enum {
  FRUN_STATUS_OK = 0,
  // A file could not be read.
  FRUN_STATUS_IO = 1,
  // The text is not valid IR.
  FRUN_STATUS_INVALID_PROGRAM = 2,
  // A pointer is NULL, a name or number is unknown, or the back end does not take the program's representation.
  FRUN_STATUS_USAGE = 3,
  // A value has the wrong type or shape.
  FRUN_STATUS_INVALID_VALUE = 4,
  // An `assert` of the program failed.
  FRUN_STATUS_ASSERTION = 5,
  // The program did something that the IR forbids, such as an unguarded access out of bounds.
  FRUN_STATUS_INVALID_OPERATION = 6,
  FRUN_STATUS_OUT_OF_MEMORY = 7,
  // The program's calls nested too deeply.
  FRUN_STATUS_TOO_DEEP = 8,
  FRUN_STATUS_CANCELLED = 9,
  // The back end or its device could not compile or run the program.
  FRUN_STATUS_BACKEND = 10,
  // A bug in frun.
  FRUN_STATUS_INTERNAL = 11,
} FrunStatus;

// Where a program runs.
typedef enum {
  // On the CPU's cores, as machine code. This is the default.
  FRUN_BACKEND_MULTICORE = 0,
  FRUN_BACKEND_INTERPRETER = 1,
  FRUN_BACKEND_OPENCL = 2,
} FrunBackend;

// The type of a scalar, or of the elements of an array. An `f16` is its 16 bits, and a `bool` is C's.
typedef enum {
  FRUN_ELEMENT_TYPE_I8 = 0,
  FRUN_ELEMENT_TYPE_I16 = 1,
  FRUN_ELEMENT_TYPE_I32 = 2,
  FRUN_ELEMENT_TYPE_I64 = 3,
  FRUN_ELEMENT_TYPE_U8 = 4,
  FRUN_ELEMENT_TYPE_U16 = 5,
  FRUN_ELEMENT_TYPE_U32 = 6,
  FRUN_ELEMENT_TYPE_U64 = 7,
  FRUN_ELEMENT_TYPE_F16 = 8,
  FRUN_ELEMENT_TYPE_F32 = 9,
  FRUN_ELEMENT_TYPE_F64 = 10,
  FRUN_ELEMENT_TYPE_BOOL = 11,
} FrunElementType;

// A class of sizes on a device.
typedef enum {
  FRUN_SIZE_THREAD_BLOCK = 0,
  FRUN_SIZE_GRID = 1,
  FRUN_SIZE_TILE = 2,
  FRUN_SIZE_REGISTER_TILE = 3,
  FRUN_SIZE_REGISTERS = 4,
  FRUN_SIZE_CACHE = 5,
} FrunSize;

// A switch by which one thread ends the calls of others.
typedef struct FrunCancellation FrunCancellation;

// A compiled program.
typedef struct FrunExecutable FrunExecutable;

// The settings of a runtime.
typedef struct FrunOptions FrunOptions;

// A program that has been parsed and checked.
typedef struct FrunProgram FrunProgram;

// A back end with its threads, which compiles programs.
typedef struct FrunRuntime FrunRuntime;

// A scalar, an array, a record or an opaque value.
typedef struct FrunValue FrunValue;

// A function that can be called. Types are written as in Futhark, without sizes: `[][]f32`.
// Later versions may add members at the end of this and the other descriptions.
typedef struct {
  const char *name;
  // Its documentation comment, or "".
  const char *doc;
  const char *result_type;
  size_t parameter_count;
} FrunEntryPoint;

typedef struct {
  const char *name;
  const char *type_name;
  // Whether the entry point may update the argument in place.
  bool consumed;
} FrunParameter;

// A field of a record or a tuple.
typedef struct {
  const char *name;
  const char *type_name;
} FrunField;

// A variant of a sum.
typedef struct {
  // Without its `#`.
  const char *name;
  const char *const *payload_types;
  size_t payload_count;
} FrunVariant;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// `options` may be NULL, for the defaults.
FrunStatus frun_runtime_new(const FrunOptions *options, FrunRuntime **result);

void frun_runtime_free(FrunRuntime *runtime);

// Optimises and compiles a program. Every array access is checked, so no program can corrupt memory.
FrunStatus frun_compile(const FrunRuntime *runtime, const FrunProgram *program, FrunExecutable **result);

// Like `frun_compile`, but trusts the program's indices, as Futhark's own executables do.
FrunStatus frun_compile_unchecked(const FrunRuntime *runtime, const FrunProgram *program, FrunExecutable **result);

void frun_executable_free(FrunExecutable *executable);

// Gives back the memory that is kept for later calls.
void frun_executable_clear_caches(const FrunExecutable *executable);

// The most bytes that the arrays made by one call have taken at once.
size_t frun_executable_peak_memory(const FrunExecutable *executable);

// A copy of `value` in the memory that the executable works in, so that calls need not move it to a device.
FrunStatus frun_executable_copy(const FrunExecutable *executable, const FrunValue *value, FrunValue **result);

// Calls an entry point with one value for each parameter. Several results come back as one tuple. The arguments stay
// the caller's and never change. `cancellation` may be NULL.
FrunStatus frun_call(const FrunExecutable *executable,
                     const char *entry,
                     FrunValue *const *arguments,
                     size_t count,
                     const FrunCancellation *cancellation,
                     FrunValue **result);

// Like `frun_call`, but gives arguments away, so that an entry point that consumes them can update them in place.
// `given` has a flag for each argument. Unless an argument is NULL, each one that is flagged is freed and set to NULL,
// even if the call fails. It must not stand in `arguments` twice.
FrunStatus frun_call_giving(const FrunExecutable *executable,
                            const char *entry,
                            FrunValue **arguments,
                            const bool *given,
                            size_t count,
                            const FrunCancellation *cancellation,
                            FrunValue **result);

// A record of one of the program's types, or an array of such from the arrays of its fields. `fields` are in the order
// of `frun_program_field`, and share their elements with the result.
FrunStatus frun_value_record_of(const FrunProgram *program,
                                const char *type_name,
                                FrunValue *const *fields,
                                size_t count,
                                FrunValue **result);

// A value of one of the program's sum types. The name of the variant has no `#`.
FrunStatus frun_value_sum(const FrunProgram *program,
                          const char *type_name,
                          const char *variant,
                          FrunValue *const *payload,
                          size_t count,
                          FrunValue **result);

// The index of a sum's variant, for `frun_program_variant`.
FrunStatus frun_value_variant(const FrunValue *sum, size_t *result);

// The value at `index` of a sum's payload, which shares its elements with the sum. It fails for another variant.
FrunStatus frun_value_payload(const FrunValue *sum, const char *variant, size_t index, FrunValue **result);

// An array of one of the program's types, with a copy of `elements`, which fill `shape` in row-major order.
FrunStatus frun_value_array(const FrunProgram *program,
                            const char *type_name,
                            FrunValue *const *elements,
                            const size_t *shape,
                            size_t rank,
                            FrunValue **result);

// A copy of one element of an array of any type.
FrunStatus frun_value_index(const FrunValue *value, const size_t *indices, size_t rank, FrunValue **result);

// Replaces one element of an array of any type. No other value changes, and the array's elements may move.
FrunStatus frun_value_set(FrunValue *value, const size_t *indices, size_t rank, const FrunValue *element);

// Writes up to `capacity` bytes of a value of any type to `buffer`, which may be NULL if that is zero, and sets `length`
// to the bytes that the whole takes. The format is that of the server's `store`.
FrunStatus frun_value_store(const FrunValue *value,
                            void *buffer,
                            size_t capacity,
                            size_t *length);

// Reads what `frun_value_store` wrote of a value of this type.
FrunStatus frun_value_restore(const FrunProgram *program,
                              const char *type_name,
                              const void *bytes,
                              size_t length,
                              FrunValue **result);

// The default options.
FrunOptions *frun_options_new(void);

void frun_options_free(FrunOptions *options);

// `backend` is a `FrunBackend`.
FrunStatus frun_options_set_backend(FrunOptions *options, uint32_t backend);

// On OpenCL, uses only the platforms whose names hold this text.
FrunStatus frun_options_set_platform(FrunOptions *options, const char *name);

// On OpenCL, uses the first device whose name holds this text, or with "#N" the device of that number.
FrunStatus frun_options_set_device(FrunOptions *options, const char *name);

// On OpenCL, keeps built kernels in this file, and not in the user's cache folder. "/dev/null" keeps none.
FrunStatus frun_options_set_cache_file(FrunOptions *options, const char *path);

// Makes every call watch this switch, besides its own.
FrunStatus frun_options_set_cancellation(FrunOptions *options, const FrunCancellation *cancellation);

// Gives the runtime its own threads, which end with it and its executables. Zero means one for each core.
FrunStatus frun_options_set_threads(FrunOptions *options, size_t count);

// Fails a call once the arrays that it has made take more than this many bytes at once.
FrunStatus frun_options_set_memory_limit(FrunOptions *options, size_t bytes);

// Sets a tuning parameter by its Futhark name. Compiling fails if the program has no such parameter.
FrunStatus frun_options_set_parameter(FrunOptions *options, const char *name, int64_t value);

// Sets every threshold that is not set by name.
FrunStatus frun_options_set_default_threshold(FrunOptions *options, int64_t value);

// On OpenCL, sets every size of a class that is not set by name. `size_class` is a `FrunSize`.
FrunStatus frun_options_set_default_size(FrunOptions *options, uint32_t size_class, int64_t value);

// On OpenCL, gives the device's compiler one more option.
FrunStatus frun_options_add_build_option(FrunOptions *options, const char *option);

// Rounds each float operation as the interpreter does: no fused multiply-add and no vector maths.
FrunStatus frun_options_set_strict_float(FrunOptions *options, bool strict);

// Calls `sink`, from any thread, with `context` and each line that the program's `trace` reports. `context` must
// outlive every runtime and executable that is made from these options.
FrunStatus frun_options_set_trace(FrunOptions *options, void (*sink)(void *context, const char *line), void *context);

// Calls `sink` with `context` and each parallel operation of a call, as that ends. `context` must outlive every runtime
// and executable that is made from these options.
FrunStatus frun_options_set_profile(FrunOptions *options, void (*sink)(void *context,
                                                                       const char *name,
                                                                       const char *location,
                                                                       double microseconds), void *context);

// A switch that is not cancelled.
FrunCancellation *frun_cancellation_new(void);

// Makes the calls that watch this switch fail promptly with `FRUN_STATUS_CANCELLED`, until it is reset.
void frun_cancellation_cancel(const FrunCancellation *cancellation);

// Lets calls run again.
void frun_cancellation_reset(const FrunCancellation *cancellation);

void frun_cancellation_free(FrunCancellation *cancellation);

// Parses and checks what `futhark dev --standard`, `--mc` or `--gpu` prints.
FrunStatus frun_program_parse(const char *source, FrunProgram **result);

// Reads, parses and checks a file of IR, or has Futhark compile one whose name ends in `.fut`.
FrunStatus frun_program_load(const char *path, FrunProgram **result);

// The entry point at `index`, or NULL past the last. It lives as long as the program.
const FrunEntryPoint *frun_program_entry(const FrunProgram *program, size_t index);

// The parameter at `index` of the entry point at `entry`, or NULL past the last. It lives as long as the program.
const FrunParameter *frun_program_parameter(const FrunProgram *program, size_t entry, size_t index);

// The field at `index` of a record type that the entry points use. It is NULL past the last and for any other type,
// and lives as long as the program.
const FrunField *frun_program_field(const FrunProgram *program, const char *type_name, size_t index);

// The variant at `index` of a sum type that the entry points use. It is NULL past the last and for any other type, and
// lives as long as the program.
const FrunVariant *frun_program_variant(const FrunProgram *program, const char *type_name, size_t index);

void frun_program_free(FrunProgram *program);

// The cause of this thread's last failure, or "". It is valid until the thread's next failure.
const char *frun_error_message(void);

// Where in the Futhark source this thread's last failure happened, from the innermost call at depth 0. It is NULL past
// the outermost, and valid until the thread's next failure.
const char *frun_error_location(size_t depth);

// An array that borrows `data`, which is in row-major order. `data` must stay unchanged until this value, each
// record that holds it and each field taken from such a record are freed. `element` is a `FrunElementType`.
// Rank 0 gives a scalar, which borrows nothing.
FrunStatus frun_value_borrow(uint32_t element, const void *data, const size_t *shape, size_t rank, FrunValue **result);

// Like `frun_value_borrow`, but copies `data`.
FrunStatus frun_value_copy(uint32_t element, const void *data, const size_t *shape, size_t rank, FrunValue **result);

// A record that shares the elements of `fields`. A tuple's fields are named "0", "1" and so on.
FrunStatus frun_value_record(const char *const *names, FrunValue *const *fields, size_t count, FrunValue **result);

// A field of a record, which shares its elements with the record.
FrunStatus frun_value_field(const FrunValue *record, const char *name, FrunValue **result);

// Moves the contents of `value` to a new handle, to be given to a call. `value` is left as `()`, and must still be freed.
FrunStatus frun_value_take(FrunValue *value,
                           FrunValue **result);

// The type as Futhark writes it, or NULL for NULL. It lives as long as the value.
const char *frun_value_type(const FrunValue *value);

// The number of dimensions: zero for anything but an array.
size_t frun_value_rank(const FrunValue *value);

// The size of each dimension, outermost first, or NULL for NULL. It lives as long as the value.
const size_t *frun_value_shape(const FrunValue *value);

// Points `result` at a scalar, or at the elements of an array in row-major order. They live as long as the value.
// It fails unless they have the type `element`, a `FrunElementType`.
FrunStatus frun_value_data(const FrunValue *value, uint32_t element, const void **result);

void frun_value_free(FrunValue *value);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* FRUN_H */
