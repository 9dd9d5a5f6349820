#include "protocol/subjects/kinds.hpp"

#include <stdexcept>

namespace spindrift::protocol {

// The function is in the folder of the same name.
#define SUBJECT(name)                        \
    case sim::SubjectKind::name:             \
        extern SubjectType name##_subject(); \
        return name##_subject()

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"
static SubjectType declare_subject(sim::SubjectKind kind) {
    switch (kind) {
        SUBJECT(port);
        SUBJECT(ship);
        SUBJECT(storm);
        SUBJECT(realm);
        SUBJECT(war);
        SUBJECT(crisis);
    }
    throw std::logic_error("no such kind of subject");
}
#pragma GCC diagnostic pop

#undef SUBJECT

std::span<const SubjectType> subject_types() {
    static const std::vector<SubjectType> all = each(sim::every<sim::SubjectKind>, declare_subject);
    return all;
}

}  // namespace spindrift::protocol
