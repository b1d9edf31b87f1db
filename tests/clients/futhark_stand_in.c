// Stands in for futhark.exe under Wine, and does to frun what Futhark does. It compiles nothing: `dev` prints the IR that
// lies beside the source, with the line ends of Windows. Each run adds its command to futhark.log.

#include <stdio.h>
#include <string.h>
#include <windows.h>

// As Futhark starts a program: by a command line alone, to whose first word Windows adds `.exe`.
static int run(char *line) {
  STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
  start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION process;
  DWORD status = 127;
  if (CreateProcessA(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &process)) {
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
  }
  return (int)status;
}

// Futhark prints UTF-8, whatever the code page of its arguments.
static int print_path(const char *path) {
  WCHAR wide[MAX_PATH];
  char text[4 * MAX_PATH];
  MultiByteToWideChar(CP_ACP, 0, path, -1, wide, MAX_PATH);
  WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, sizeof text, NULL, NULL);
  return puts(text) < 0;
}

int main(int count, char **words) {
  const char *command = words[1], *source = words[count - 1];
  int stem = (int)(strlen(source) - strlen(".fut"));
  char text[4096];
  FILE *log = fopen("futhark.log", "ab");
  fprintf(log, "%s\n", command);
  fclose(log);

  if (strcmp(command, "--version") == 0) return puts("Futhark 0.25.32") < 0;
  if (strcmp(command, "imports") == 0) return print_path(source);
  if (strcmp(command, "dev") == 0) {
    snprintf(text, sizeof text, "%.*s.fir", stem, source);
    FILE *ir = fopen(text, "r");
    while (ir && fgets(text, sizeof text, ir)) fputs(text, stdout);
    return !ir;
  }
  // test --futhark COMPILER --backend BACKEND --pass-option=OPTION SOURCE. The server gets the standard streams.
  if (strcmp(command, "test") != 0 || count != 8) return 2;
  snprintf(text, sizeof text, "\"%s\" %s \"%s\" -o \"%.*s\" --server", words[3], words[5], source, stem, source);
  if (run(text) != 0) return 1;
  snprintf(text, sizeof text, "\".\\%.*s\" %s", stem, source, strchr(words[6], '=') + 1);
  return run(text);
}
