#include "protocol/records/checkpoint.hpp"
#include "tests/fuzz/fuzzer.hpp"

// The checksum would stop nearly every input, so each is also read as what lies inside it.
void spindrift::fuzz::try_input(const std::string& input) {
    for (const auto read : {protocol::load_checkpoint, protocol::unpack}) {
        sim::State state;
        try {
            read(protocol::mutable_value_of(state), input);
        } catch (const protocol::DamagedCheckpoint&) {
            continue;
        }
        protocol::digest(protocol::value_of(state));
    }
}
