// An OpenCL library that passes all calls to the real one, but has the faults of other drivers that the variable
// FAULTS names. At the end it prints what it has counted.

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  ALLOCATION_FAILURE = -4,
  INVALID_GROUP_SIZE = -54,
  DEVICE_SINGLE_FP_CONFIG = 0x101B,
  MEM_SIZE = 0x1102,
  KERNEL_WORK_GROUP_SIZE = 0x11B0,
  FP_DENORM = 1,
};

#define REAL(name) ((__typeof__(&name))dlsym(dlopen("libOpenCL.so.1", RTLD_NOW), #name))
#define WAIT_LIST uint32_t count, void **events, void **event

int clGetMemObjectInfo(void *, uint32_t, size_t, void *, size_t *);
void *clCreateUserEvent(void *, int *);
int clSetUserEventStatus(void *, int);

static void *context, *delay;
static size_t live_bytes;
static int buffers, builds, launches, refusals, waits;

static int has(const char *fault) { return strstr(getenv("FAULTS"), fault) != NULL; }

__attribute__((destructor)) static void report(void) {
  fprintf(stderr, "buffers=%d builds=%d launches=%d refusals=%d waits=%d\n", buffers, builds, launches, refusals, waits);
}

// Lets the delayed fills go on.
static void begin_wait(void) {
  waits++;
  if (delay) clSetUserEventStatus(delay, 0);
  delay = NULL;
}

void *clCreateBuffer(void *owner, uint64_t flags, size_t bytes, void *contents, int *error) {
  context = owner;
  buffers++;
  live_bytes += bytes;
  return REAL(clCreateBuffer)(owner, flags, bytes, contents, error);
}

int clReleaseMemObject(void *buffer) {
  size_t bytes;
  clGetMemObjectInfo(buffer, MEM_SIZE, sizeof bytes, &bytes, NULL);
  live_bytes -= bytes;
  return REAL(clReleaseMemObject)(buffer);
}

int clEnqueueNDRangeKernel(void *queue, void *kernel, uint32_t rank, size_t *offset, size_t *all, size_t *group, WAIT_LIST) {
  if (has("lazy-16-megabytes") && live_bytes > 16 << 20) return refusals++, ALLOCATION_FAILURE;
  if (has("small-groups") && *group > 256) return INVALID_GROUP_SIZE;
  launches++;
  return REAL(clEnqueueNDRangeKernel)(queue, kernel, rank, offset, all, group, count, events, event);
}

int clEnqueueReadBuffer(void *queue, void *buffer, uint32_t blocks, size_t offset, size_t bytes, void *to, WAIT_LIST) {
  if (blocks) begin_wait();
  return REAL(clEnqueueReadBuffer)(queue, buffer, blocks, offset, bytes, to, count, events, event);
}

int clEnqueueWriteBuffer(void *queue, void *buffer, uint32_t blocks, size_t offset, size_t bytes, void *from, WAIT_LIST) {
  if (blocks) begin_wait();
  return REAL(clEnqueueWriteBuffer)(queue, buffer, blocks, offset, bytes, from, count, events, event);
}

int clEnqueueFillBuffer(void *queue, void *buffer, void *pattern, size_t width, size_t offset, size_t bytes, WAIT_LIST) {
  if (!has("late-fills") || bytes != width)
    return REAL(clEnqueueFillBuffer)(queue, buffer, pattern, width, offset, bytes, count, events, event);
  if (!delay) delay = clCreateUserEvent(context, NULL);
  return REAL(clEnqueueWriteBuffer)(queue, buffer, 0, offset, bytes, pattern, 1, &delay, event);
}

int clFinish(void *queue) {
  begin_wait();
  return REAL(clFinish)(queue);
}

int clWaitForEvents(uint32_t count, void **events) {
  if (delay) begin_wait();
  return REAL(clWaitForEvents)(count, events);
}

int clGetKernelWorkGroupInfo(void *kernel, void *device, uint32_t name, size_t room, size_t *value, size_t *bytes) {
  int error = REAL(clGetKernelWorkGroupInfo)(kernel, device, name, room, value, bytes);
  if (has("small-groups") && name == KERNEL_WORK_GROUP_SIZE && value) *value = 256;
  return error;
}

int clGetDeviceInfo(void *device, uint32_t name, size_t room, uint64_t *value, size_t *bytes) {
  int error = REAL(clGetDeviceInfo)(device, name, room, value, bytes);
  if (has("flushing") && name == DEVICE_SINGLE_FP_CONFIG && value) *value &= ~FP_DENORM;
  return error;
}

int clBuildProgram(void *program, uint32_t count, void **devices, const char *options, void *notify, void *data) {
  char all[1024];
  snprintf(all, sizeof all, "%s %s %s", options, has("flushing") ? "-cl-denorms-are-zero" : "",
           has("false-macros") ? "-D__opencl_c_ext_fp32_global_atomic_add" : "");
  builds++;
  return REAL(clBuildProgram)(program, count, devices, all, notify, data);
}
