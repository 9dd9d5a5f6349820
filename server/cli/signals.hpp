#pragma once

namespace spindrift::cli {

// For SIGINT, SIGTERM and SIGHUP. The last stays ignored if it was, as under nohup.
void on_stop_signals(void (*handler)(int));

// Those signals still end the process, but it leaves no partial copy of a world behind.
void tidy_up_on_stop_signals();

}  // namespace spindrift::cli
