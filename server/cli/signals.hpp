#pragma once

namespace spindrift::cli {

// From now on SIGINT, SIGTERM and SIGHUP are only noted. The last stays ignored if it was, as under nohup.
void note_stop_signals();
bool stop_was_signalled();

// Those signals still end the process, but it leaves no partial copy of a world behind.
void tidy_up_on_stop_signals();

}  // namespace spindrift::cli
