
// What every library has: configurations, contexts, and the few operations that the functions after them are made of.
// A value of Futhark's API is a `FrunValue` of frun's C interface.

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#define frun_mutex SRWLOCK
#define FRUN_UNLOCKED SRWLOCK_INIT
#define frun_mutex_init InitializeSRWLock
#define frun_mutex_destroy(mutex) (void)(mutex)
#define frun_lock AcquireSRWLockExclusive
#define frun_unlock ReleaseSRWLockExclusive
#else
#include <pthread.h>
#define frun_mutex pthread_mutex_t
#define FRUN_UNLOCKED PTHREAD_MUTEX_INITIALIZER
#define frun_mutex_init(mutex) pthread_mutex_init(mutex, NULL)
#define frun_mutex_destroy pthread_mutex_destroy
#define frun_lock pthread_mutex_lock
#define frun_unlock pthread_mutex_unlock
#endif

// The part of `frun.h` that is used, with `void` for its handles.
#define FRUN_FUNCTIONS(F) \
  F(const char *, frun_error_message, (void)) \
  F(const char *, frun_error_location, (size_t)) \
  F(int, frun_program_parse, (const char *, void **)) \
  F(void, frun_program_free, (void *)) \
  F(void *, frun_options_new, (void)) \
  F(void, frun_options_free, (void *)) \
  F(int, frun_options_set_backend, (void *, uint32_t)) \
  F(int, frun_options_set_threads, (void *, size_t)) \
  F(int, frun_options_set_platform, (void *, const char *)) \
  F(int, frun_options_set_device, (void *, const char *)) \
  F(int, frun_options_set_cache_file, (void *, const char *)) \
  F(int, frun_options_add_build_option, (void *, const char *)) \
  F(int, frun_options_set_parameter, (void *, const char *, int64_t)) \
  F(int, frun_options_set_default_threshold, (void *, int64_t)) \
  F(int, frun_options_set_default_size, (void *, uint32_t, int64_t)) \
  F(int, frun_options_set_trace, (void *, void (*)(void *, const char *), void *)) \
  F(int, frun_options_set_profile, (void *, void (*)(void *, const char *, const char *, double), void *)) \
  F(int, frun_runtime_new, (const void *, void **)) \
  F(void, frun_runtime_free, (void *)) \
  F(int, frun_compile, (const void *, const void *, void **)) \
  F(void, frun_executable_free, (void *)) \
  F(void, frun_executable_clear_caches, (const void *)) \
  F(size_t, frun_executable_peak_memory, (const void *)) \
  F(int, frun_executable_copy, (const void *, const void *, void **)) \
  F(int, frun_call_giving, (const void *, const char *, void **, const bool *, size_t, const void *, void **)) \
  F(int, frun_value_borrow, (uint32_t, const void *, const size_t *, size_t, void **)) \
  F(int, frun_value_take, (void *, void **)) \
  F(int, frun_value_record_of, (const void *, const char *, void *const *, size_t, void **)) \
  F(int, frun_value_field, (const void *, const char *, void **)) \
  F(int, frun_value_sum, (const void *, const char *, const char *, void *const *, size_t, void **)) \
  F(int, frun_value_variant, (const void *, size_t *)) \
  F(int, frun_value_payload, (const void *, const char *, size_t, void **)) \
  F(int, frun_value_array, (const void *, const char *, void *const *, const size_t *, size_t, void **)) \
  F(int, frun_value_index, (const void *, const size_t *, size_t, void **)) \
  F(int, frun_value_set, (void *, const size_t *, size_t, const void *)) \
  F(int, frun_value_store, (const void *, void *, size_t, size_t *)) \
  F(int, frun_value_restore, (const void *, const char *, const void *, size_t, void **)) \
  F(size_t, frun_value_rank, (const void *)) \
  F(const size_t *, frun_value_shape, (const void *)) \
  F(int, frun_value_data, (const void *, uint32_t, const void **)) \
  F(void, frun_value_free, (void *))

// Gives the reason if frun's library cannot be had.
#ifdef FRUN_STATIC
#define FRUN_DECLARE(result, name, parameters) result name parameters;
FRUN_FUNCTIONS(FRUN_DECLARE)
static const char *frun_link(void) { return NULL; }
#else
#define FRUN_DECLARE(result, name, parameters) static result(*name) parameters;
FRUN_FUNCTIONS(FRUN_DECLARE)

#ifdef _WIN32
#define FRUN_LIBRARY_NAME "frun_c.dll"
#define FRUN_SEARCH_PATH "PATH"
#define frun_symbol GetProcAddress
typedef FARPROC frun_address;

// The path is in UTF-8.
static void *frun_open(const char *path) {
  static wchar_t wide[32768];
  return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, 32768) ? LoadLibraryW(wide) : NULL;
}
#else
#include <dlfcn.h>
#ifdef __APPLE__
#define FRUN_LIBRARY_NAME "libfrun_c.dylib"
#define FRUN_SEARCH_PATH "DYLD_LIBRARY_PATH"
#else
#define FRUN_LIBRARY_NAME "libfrun_c.so"
#define FRUN_SEARCH_PATH "LD_LIBRARY_PATH"
#endif
#define frun_open(path) dlopen(path, RTLD_NOW)
#define frun_symbol dlsym
typedef void *frun_address;
#endif

static const char *frun_link_failure;

static void frun_link_once(void) {
  void *library = frun_open(FRUN_LIBRARY_NAME);
  frun_address address;
#ifdef FRUN_LIBRARY_PATH
  if (!library) library = frun_open(FRUN_LIBRARY_PATH);
#endif
  if (!library) {
    frun_link_failure = "cannot load " FRUN_LIBRARY_NAME ": put it where the dynamic loader looks, as with "
                        FRUN_SEARCH_PATH ", or compile with -DFRUN_STATIC and link the static library\n";
    return;
  }
#define FRUN_FIND(result, name, parameters) \
  address = frun_symbol(library, #name); \
  memcpy(&name, &address, sizeof address); \
  if (!address) frun_link_failure = FRUN_LIBRARY_NAME " is too old: it has no " #name "\n";
  FRUN_FUNCTIONS(FRUN_FIND)
}

static const char *frun_link(void) {
  static frun_mutex linking = FRUN_UNLOCKED;
  static bool has_tried;
  frun_lock(&linking);
  if (!has_tried) frun_link_once();
  has_tried = true;
  frun_unlock(&linking);
  return frun_link_failure;
}
#endif

// Sizes and indices pass between the two interfaces unchanged. A negative one is then too large.
typedef char frun_needs_64_bit_sizes[sizeof(size_t) == sizeof(int64_t) ? 1 : -1];

// `FrunElementType`, and then the kinds of slots that hold no scalar.
enum {
  FRUN_I8, FRUN_I16, FRUN_I32, FRUN_I64, FRUN_U8, FRUN_U16, FRUN_U32, FRUN_U64, FRUN_F16, FRUN_F32, FRUN_F64, FRUN_BOOL,
  FRUN_VALUE, FRUN_CONSUMED, FRUN_END
};
static const size_t frun_element_bytes[] = {1, 2, 4, 8, 1, 2, 4, 8, 2, 4, 8, 1};

// `FrunSize`, and then the threshold.
enum { FRUN_BLOCK, FRUN_GRID, FRUN_TILE, FRUN_REGISTER_TILE, FRUN_REGISTERS, FRUN_CACHE, FRUN_THRESHOLD, FRUN_SIZES };

enum { FRUN_OUT_OF_MEMORY = 7 };

// An argument or a result: a scalar's address, an argument's handle, or the address for a result's handle.
typedef struct {
  int kind;
  const void *place;
} frun_slot;

// A growing string, which is NULL while it is empty. It stays as it is if there is no memory for more.
typedef struct {
  char *text;
  size_t length, capacity;
} frun_text;

static bool frun_append(frun_text *text, const char *more) {
  size_t length = strlen(more);
  if (text->length + length >= text->capacity) {
    char *grown = realloc(text->text, 2 * (text->length + length) + 1);
    if (!grown) return false;
    text->text = grown;
    text->capacity = 2 * (text->length + length) + 1;
  }
  memcpy(text->text + text->length, more, length + 1);
  text->length += length;
  return true;
}

static char *frun_take_text(frun_text *text) {
  char *taken = text->text;
  memset(text, 0, sizeof *text);
  return taken;
}

static void frun_replace_text(frun_text *text, const char *with) {
  free(frun_take_text(text));
  if (with) frun_append(text, with);
}

struct futhark_context_config {
  bool logs, profiles;
  int threads;
  frun_text platform, device, cache_file, build_options;
  bool has_size[FRUN_SIZES], has_parameter[FRUN_PARAMETER_COUNT + 1];
  int64_t sizes[FRUN_SIZES], parameters[FRUN_PARAMETER_COUNT + 1];
  // Counts the changes of parameters, which are built into the code.
  unsigned long version;
};

struct futhark_context {
  struct futhark_context_config *config;
  unsigned long version;
  void *program, *executable;
  // The first guards the executable. The second guards what follows it, which any of frun's threads may add to.
  frun_mutex calling, reporting;
  frun_text error, events;
  FILE *log;
  bool is_paused;
};

struct futhark_context_config *futhark_context_config_new(void) {
  return calloc(1, sizeof(struct futhark_context_config));
}

void futhark_context_config_free(struct futhark_context_config *cfg) {
  if (!cfg) return;
  free(cfg->platform.text);
  free(cfg->device.text);
  free(cfg->cache_file.text);
  free(cfg->build_options.text);
  free(cfg);
}

void futhark_context_config_set_debugging(struct futhark_context_config *cfg, int flag) {
  cfg->logs = cfg->profiles = flag;
}

void futhark_context_config_set_profiling(struct futhark_context_config *cfg, int flag) { cfg->profiles = flag; }

void futhark_context_config_set_logging(struct futhark_context_config *cfg, int flag) { cfg->logs = flag; }

void futhark_context_config_set_num_threads(struct futhark_context_config *cfg, int n) { cfg->threads = n; }

void futhark_context_config_set_cache_file(struct futhark_context_config *cfg, const char *f) {
  frun_replace_text(&cfg->cache_file, f);
}

int futhark_get_tuning_param_count(void) { return FRUN_PARAMETER_COUNT; }

const char *futhark_get_tuning_param_name(int i) {
  return i >= 0 && i < FRUN_PARAMETER_COUNT ? frun_parameters[i][0] : NULL;
}

const char *futhark_get_tuning_param_class(int i) {
  return i >= 0 && i < FRUN_PARAMETER_COUNT ? frun_parameters[i][1] : NULL;
}

static void frun_set_size(struct futhark_context_config *cfg, int class_of_size, int64_t size) {
  cfg->has_size[class_of_size] = true;
  cfg->sizes[class_of_size] = size;
  cfg->version++;
}

int futhark_context_config_set_tuning_param(struct futhark_context_config *cfg, const char *param_name, size_t new_value) {
  static const struct {
    const char *name;
    int class_of_size;
  } defaults[] = {
      {"default_thread_block_size", FRUN_BLOCK}, {"default_group_size", FRUN_BLOCK},
      {"default_grid_size", FRUN_GRID},          {"default_num_groups", FRUN_GRID},
      {"default_tile_size", FRUN_TILE},          {"default_reg_tile_size", FRUN_REGISTER_TILE},
      {"default_threshold", FRUN_THRESHOLD},
  };
  int64_t value = new_value > INT64_MAX ? INT64_MAX : (int64_t)new_value;
  for (int i = 0; i < FRUN_PARAMETER_COUNT; i++) {
    if (strcmp(param_name, frun_parameters[i][0]) == 0) {
      cfg->has_parameter[i] = true;
      cfg->parameters[i] = value;
      cfg->version++;
      return 0;
    }
  }
  for (size_t i = 0; i < sizeof defaults / sizeof *defaults; i++) {
    if (strcmp(param_name, defaults[i].name) == 0) {
      frun_set_size(cfg, defaults[i].class_of_size, value);
      return 0;
    }
  }
  return 1;
}

#ifdef FUTHARK_BACKEND_opencl
#define FRUN_SIZE_SETTER(name, class_of_size) \
  void futhark_context_config_set_default_##name(struct futhark_context_config *cfg, int size) { \
    frun_set_size(cfg, class_of_size, size); \
  }
FRUN_SIZE_SETTER(thread_block_size, FRUN_BLOCK)
FRUN_SIZE_SETTER(group_size, FRUN_BLOCK)
FRUN_SIZE_SETTER(grid_size, FRUN_GRID)
FRUN_SIZE_SETTER(num_groups, FRUN_GRID)
FRUN_SIZE_SETTER(tile_size, FRUN_TILE)
FRUN_SIZE_SETTER(reg_tile_size, FRUN_REGISTER_TILE)
FRUN_SIZE_SETTER(registers, FRUN_REGISTERS)
FRUN_SIZE_SETTER(cache, FRUN_CACHE)
FRUN_SIZE_SETTER(threshold, FRUN_THRESHOLD)

void futhark_context_config_set_platform(struct futhark_context_config *cfg, const char *s) {
  frun_replace_text(&cfg->platform, s);
}

void futhark_context_config_set_device(struct futhark_context_config *cfg, const char *s) {
  frun_replace_text(&cfg->device, s);
}

void futhark_context_config_add_build_option(struct futhark_context_config *cfg, const char *opt) {
  frun_append(&cfg->build_options, " ");
  frun_append(&cfg->build_options, opt);
}
#endif

static int frun_fail(struct futhark_context *ctx, int code, const char *message) {
  frun_lock(&ctx->reporting);
  frun_replace_text(&ctx->error, message);
  frun_unlock(&ctx->reporting);
  return code;
}

// Futhark's code for a `FrunStatus`, whose message the context takes over.
static int frun_check(struct futhark_context *ctx, int status) {
  if (status == 0) return FUTHARK_SUCCESS;
  frun_text message = {NULL, 0, 0};
  frun_append(&message, "Error: ");
  frun_append(&message, frun_error_message());
  for (size_t depth = 0; frun_error_location(depth); depth++) {
    char lead[64];
    snprintf(lead, sizeof lead, "%s #%zu  ", depth == 0 ? "\n\nBacktrace:\n->" : "\n  ", depth);
    frun_append(&message, lead);
    frun_append(&message, frun_error_location(depth));
  }
  frun_append(&message, "\n");
  int code = frun_fail(ctx, status == FRUN_OUT_OF_MEMORY ? FUTHARK_OUT_OF_MEMORY : FUTHARK_PROGRAM_ERROR, message.text);
  free(message.text);
  return code;
}

// A client that has not asked whether its context could be made gets failures, and the first reason stays.
#define FRUN_REQUIRE_CONTEXT(failure) \
  if (!ctx->program) return failure

static void frun_on_trace(void *context, const char *line) {
  struct futhark_context *ctx = context;
  size_t length = strlen(line);
  frun_lock(&ctx->reporting);
  fprintf(ctx->log, length > 0 && line[length - 1] == '\n' ? "%s" : "%s\n", line);
  frun_unlock(&ctx->reporting);
}

static void frun_append_json(frun_text *text, const char *key, const char *value) {
  frun_append(text, key);
  frun_append(text, "\"");
  for (const unsigned char *next = (const unsigned char *)value; *next; next++) {
    char piece[8];
    snprintf(piece, sizeof piece, *next < ' ' || *next == '"' || *next == '\\' ? "\\u%04x" : "%c", *next);
    frun_append(text, piece);
  }
  frun_append(text, "\"");
}

static void frun_on_operation(void *context, const char *name, const char *location, double microseconds) {
  struct futhark_context *ctx = context;
  frun_lock(&ctx->reporting);
  if (ctx->config->logs) fprintf(ctx->log, "%s at %s: %.0f us\n", name, location, microseconds);
  if (ctx->config->profiles && !ctx->is_paused) {
    // Without a decimal point, which the locale could make a comma.
    char duration[64];
    snprintf(duration, sizeof duration, ",\"duration\":%.0fe-3,\"details\":{}}", 1000 * microseconds);
    frun_append_json(&ctx->events, ctx->events.text ? ",{\"name\":" : "{\"name\":", name);
    frun_append_json(&ctx->events, ",\"provenance\":", location);
    frun_append_json(&ctx->events, ",\"description\":", location);
    frun_append(&ctx->events, duration);
  }
  frun_unlock(&ctx->reporting);
}

// Replaces the executable with one for the configuration as it is now.
static int frun_build(struct futhark_context *ctx) {
  const struct futhark_context_config *cfg = ctx->config;
  void *options = frun_options_new(), *runtime = NULL, *executable = NULL;
  int status = frun_options_set_backend(options, FRUN_BACKEND);
  if (!status) status = frun_options_set_threads(options, cfg->threads > 0 ? (size_t)cfg->threads : 0);
  if (!status) status = frun_options_set_trace(options, frun_on_trace, ctx);
  if (!status && (cfg->logs || cfg->profiles)) status = frun_options_set_profile(options, frun_on_operation, ctx);
  if (!status && cfg->platform.text) status = frun_options_set_platform(options, cfg->platform.text);
  if (!status && cfg->device.text) status = frun_options_set_device(options, cfg->device.text);
  if (!status && cfg->cache_file.text) status = frun_options_set_cache_file(options, cfg->cache_file.text);
  if (!status && cfg->build_options.text) status = frun_options_add_build_option(options, cfg->build_options.text);
  for (uint32_t i = 0; !status && i < FRUN_SIZES; i++) {
    if (!cfg->has_size[i]) continue;
    status = i == FRUN_THRESHOLD ? frun_options_set_default_threshold(options, cfg->sizes[i])
                                 : frun_options_set_default_size(options, i, cfg->sizes[i]);
  }
  for (int i = 0; !status && i < FRUN_PARAMETER_COUNT; i++) {
    if (cfg->has_parameter[i]) status = frun_options_set_parameter(options, frun_parameters[i][0], cfg->parameters[i]);
  }
  if (!status) status = frun_runtime_new(options, &runtime);
  if (!status) status = frun_compile(runtime, ctx->program, &executable);
  if (!status) {
    frun_executable_free(ctx->executable);
    ctx->executable = executable;
    ctx->version = cfg->version;
  }
  frun_runtime_free(runtime);
  frun_options_free(options);
  return status;
}

struct futhark_context *futhark_context_new(struct futhark_context_config *cfg) {
  struct futhark_context *ctx = calloc(1, sizeof *ctx);
  if (!ctx) return NULL;
  ctx->config = cfg;
  ctx->log = stderr;
  frun_mutex_init(&ctx->calling);
  frun_mutex_init(&ctx->reporting);
  frun_text ir = {NULL, 0, 0};
  const char *failure = frun_link();
  for (const char *const *piece = frun_ir; *piece && !failure; piece++) {
    if (!frun_append(&ir, *piece)) failure = "out of memory for the program's text\n";
  }
  if (failure) {
    frun_fail(ctx, 1, failure);
  } else if (frun_check(ctx, frun_program_parse(ir.text, &ctx->program)) || frun_check(ctx, frun_build(ctx))) {
    frun_program_free(ctx->program);
    ctx->program = NULL;
  }
  free(ir.text);
  return ctx;
}

void futhark_context_free(struct futhark_context *ctx) {
  if (!ctx) return;
  if (ctx->program) {
    frun_executable_free(ctx->executable);
    frun_program_free(ctx->program);
  }
  frun_mutex_destroy(&ctx->calling);
  frun_mutex_destroy(&ctx->reporting);
  free(ctx->error.text);
  free(ctx->events.text);
  free(ctx);
}

// Each function has finished its work when it returns.
int futhark_context_sync(struct futhark_context *ctx) { return ctx->program ? FUTHARK_SUCCESS : 1; }

char *futhark_context_get_error(struct futhark_context *ctx) {
  frun_lock(&ctx->reporting);
  char *error = frun_take_text(&ctx->error);
  frun_unlock(&ctx->reporting);
  return error;
}

void futhark_context_set_logging_file(struct futhark_context *ctx, FILE *f) { ctx->log = f; }

void futhark_context_pause_profiling(struct futhark_context *ctx) { ctx->is_paused = true; }

void futhark_context_unpause_profiling(struct futhark_context *ctx) { ctx->is_paused = false; }

char *futhark_context_report(struct futhark_context *ctx) {
  FRUN_REQUIRE_CONTEXT(NULL);
  char head[96];
  frun_text report = {NULL, 0, 0};
  frun_lock(&ctx->calling);
  frun_lock(&ctx->reporting);
  snprintf(head, sizeof head, "{\"memory\":{\"" FRUN_MEMORY_SPACE "\":%zu},\"events\":[",
           frun_executable_peak_memory(ctx->executable));
  bool is_whole = frun_append(&report, head) && frun_append(&report, ctx->events.text ? ctx->events.text : "") &&
                  frun_append(&report, "]}");
  frun_replace_text(is_whole ? &ctx->events : &report, NULL);
  frun_unlock(&ctx->reporting);
  frun_unlock(&ctx->calling);
  return report.text;
}

int futhark_context_clear_caches(struct futhark_context *ctx) {
  FRUN_REQUIRE_CONTEXT(1);
  frun_lock(&ctx->calling);
  frun_executable_clear_caches(ctx->executable);
  frun_unlock(&ctx->calling);
  return FUTHARK_SUCCESS;
}

// The rest is `inline` so that a library may leave any of it unused.

// Takes over `value`, which was made with this status.
static inline int frun_deliver(struct futhark_context *ctx, int status, void *value, frun_slot out) {
  const void *data;
  if (status) return frun_check(ctx, status);
  if (out.kind == FRUN_VALUE) {
    memcpy((void *)out.place, &value, sizeof value);
    return FUTHARK_SUCCESS;
  }
  int code = frun_check(ctx, frun_value_data(value, (uint32_t)out.kind, &data));
  if (!code) memcpy((void *)out.place, data, frun_element_bytes[out.kind]);
  frun_value_free(value);
  return code;
}

// Handles for some slots, each with whether it was made for the occasion.
typedef struct {
  size_t count;
  void **values;
  bool *is_own;
} frun_arguments;

// A consumed value gives up its elements, so that they can be updated in place. It can then only be freed.
static inline int frun_gather(struct futhark_context *ctx, const frun_slot *in, frun_arguments *arguments) {
  size_t count = 0;
  while (in[count].kind != FRUN_END) count++;
  arguments->values = calloc(count + 1, sizeof(void *) + sizeof(bool));
  arguments->count = arguments->values ? count : 0;
  if (!arguments->values) return frun_fail(ctx, FUTHARK_OUT_OF_MEMORY, "out of memory for the arguments\n");
  arguments->is_own = (bool *)(arguments->values + count);
  int status = 0;
  for (size_t i = 0; i < count && !status; i++) {
    arguments->is_own[i] = in[i].kind != FRUN_VALUE;
    if (in[i].kind == FRUN_VALUE) {
      arguments->values[i] = (void *)in[i].place;
    } else if (in[i].kind == FRUN_CONSUMED) {
      status = frun_value_take((void *)in[i].place, &arguments->values[i]);
    } else {
      status = frun_value_borrow((uint32_t)in[i].kind, in[i].place, NULL, 0, &arguments->values[i]);
    }
  }
  return frun_check(ctx, status);
}

static inline void frun_release(frun_arguments *arguments) {
  for (size_t i = 0; i < arguments->count; i++) {
    if (arguments->is_own[i]) frun_value_free(arguments->values[i]);
  }
  free(arguments->values);
}

static inline int frun_project(struct futhark_context *ctx, const void *record, const char *field, frun_slot out) {
  FRUN_REQUIRE_CONTEXT(1);
  void *value;
  int status = frun_value_field(record, field, &value);
  return frun_deliver(ctx, status, value, out);
}

// If it `spreads`, the result is a tuple, and `out` has a slot for each field.
static inline int frun_enter(struct futhark_context *ctx, const char *entry, bool spreads, const frun_slot *out,
                             const frun_slot *in) {
  FRUN_REQUIRE_CONTEXT(1);
  frun_arguments arguments = {0, NULL, NULL};
  void *result = NULL;
  frun_lock(&ctx->calling);
  int code = ctx->version == ctx->config->version ? 0 : frun_check(ctx, frun_build(ctx));
  if (!code) code = frun_gather(ctx, in, &arguments);
  if (!code) {
    code = frun_check(ctx, frun_call_giving(ctx->executable, entry, arguments.values, arguments.is_own,
                                            arguments.count, NULL, &result));
  }
  frun_unlock(&ctx->calling);
  frun_release(&arguments);
  if (code || !spreads) return code ? code : frun_deliver(ctx, 0, result, out[0]);
  for (size_t i = 0; out[i].kind != FRUN_END && !code; i++) {
    char field[24];
    snprintf(field, sizeof field, "%zu", i);
    code = frun_project(ctx, result, field, out[i]);
  }
  frun_value_free(result);
  return code;
}

// A record or an array of records, or with a `variant` a sum.
static inline int frun_construct(struct futhark_context *ctx, const char *type, const char *variant, frun_slot out,
                                 const frun_slot *in) {
  FRUN_REQUIRE_CONTEXT(1);
  frun_arguments parts;
  void *value;
  int code = frun_gather(ctx, in, &parts);
  if (!code) {
    int status = variant ? frun_value_sum(ctx->program, type, variant, parts.values, parts.count, &value)
                         : frun_value_record_of(ctx->program, type, parts.values, parts.count, &value);
    code = frun_deliver(ctx, status, value, out);
  }
  frun_release(&parts);
  return code;
}

static inline int frun_variant(struct futhark_context *ctx, const void *sum) {
  FRUN_REQUIRE_CONTEXT(-1);
  size_t number;
  return frun_check(ctx, frun_value_variant(sum, &number)) ? -1 : (int)number;
}

static inline int frun_destruct(struct futhark_context *ctx, const void *sum, const char *variant, const frun_slot *out) {
  FRUN_REQUIRE_CONTEXT(1);
  int code = 0;
  for (size_t i = 0; out[i].kind != FRUN_END && !code; i++) {
    void *value;
    int status = frun_value_payload(sum, variant, i, &value);
    code = frun_deliver(ctx, status, value, out[i]);
  }
  return code;
}

// An array of scalars, which borrows `data` unless it `copies`.
static inline void *frun_new(struct futhark_context *ctx, int element, const void *data, const int64_t *shape, size_t rank,
                             bool copies) {
  FRUN_REQUIRE_CONTEXT(NULL);
  void *borrowed, *copy;
  if (frun_check(ctx, frun_value_borrow((uint32_t)element, data, (const size_t *)shape, rank, &borrowed))) return NULL;
  if (!copies) return borrowed;
  frun_lock(&ctx->calling);
  frun_check(ctx, frun_executable_copy(ctx->executable, borrowed, &copy));
  frun_unlock(&ctx->calling);
  frun_value_free(borrowed);
  return copy;
}

static inline int frun_new_of_values(struct futhark_context *ctx, const char *type, frun_slot out, const void *elements,
                                     const int64_t *shape, size_t rank) {
  FRUN_REQUIRE_CONTEXT(1);
  void *value;
  int status = frun_value_array(ctx->program, type, (void *const *)elements, (const size_t *)shape, rank, &value);
  return frun_deliver(ctx, status, value, out);
}

static inline int frun_free(struct futhark_context *ctx, void *value) {
  FRUN_REQUIRE_CONTEXT(1);
  frun_value_free(value);
  return FUTHARK_SUCCESS;
}

static inline const int64_t *frun_shape(struct futhark_context *ctx, const void *array) {
  FRUN_REQUIRE_CONTEXT(NULL);
  return (const int64_t *)frun_value_shape(array);
}

static inline unsigned char *frun_elements(struct futhark_context *ctx, const void *array, int element) {
  FRUN_REQUIRE_CONTEXT(NULL);
  const void *data;
  frun_check(ctx, frun_value_data(array, (uint32_t)element, &data));
  return (unsigned char *)data;
}

static inline int frun_values(struct futhark_context *ctx, const void *array, int element, void *into) {
  const unsigned char *data = frun_elements(ctx, array, element);
  if (!data) return FUTHARK_PROGRAM_ERROR;
  size_t bytes = frun_element_bytes[element];
  for (size_t axis = 0; axis < frun_value_rank(array); axis++) bytes *= frun_value_shape(array)[axis];
  if (bytes > 0) memmove(into, data, bytes);
  return FUTHARK_SUCCESS;
}

static inline int frun_index(struct futhark_context *ctx, const void *array, const int64_t *indices, size_t rank,
                             frun_slot out) {
  FRUN_REQUIRE_CONTEXT(1);
  void *value;
  int status = frun_value_index(array, (const size_t *)indices, rank, &value);
  return frun_deliver(ctx, status, value, out);
}

static inline int frun_set(struct futhark_context *ctx, void *array, const int64_t *indices, size_t rank,
                           const void *element) {
  FRUN_REQUIRE_CONTEXT(1);
  return frun_check(ctx, frun_value_set(array, (const size_t *)indices, rank, element));
}

// Restoring is told no length, so that comes first, in eight bytes from the lowest.
static inline int frun_store(struct futhark_context *ctx, const void *value, void **p, size_t *n) {
  FRUN_REQUIRE_CONTEXT(1);
  size_t length;
  int code = frun_check(ctx, frun_value_store(value, NULL, 0, &length));
  if (code) return code;
  *n = 8 + length;
  if (!p) return FUTHARK_SUCCESS;
  if (!*p) *p = malloc(*n);
  if (!*p) return frun_fail(ctx, FUTHARK_OUT_OF_MEMORY, "out of memory for the stored value\n");
  unsigned char *bytes = *p;
  for (int i = 0; i < 8; i++) bytes[i] = (unsigned char)(length >> 8 * i);
  return frun_check(ctx, frun_value_store(value, bytes + 8, length, &length));
}

static inline void *frun_restore(struct futhark_context *ctx, const char *type, const void *p) {
  FRUN_REQUIRE_CONTEXT(NULL);
  const unsigned char *bytes = p;
  // No length is so large. Futhark's own bytes have the name of a type there.
  if (bytes[6] != 0 || bytes[7] != 0) {
    frun_fail(ctx, FUTHARK_PROGRAM_ERROR, "these bytes were not stored by a library of frun's\n");
    return NULL;
  }
  size_t length = 0;
  for (int i = 0; i < 8; i++) length |= (size_t)bytes[i] << 8 * i;
  void *value;
  frun_check(ctx, frun_value_restore(ctx->program, type, bytes + 8, length, &value));
  return value;
}

