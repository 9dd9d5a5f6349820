// The one unit that turns the state's field lists into descriptions.
#include "protocol/records/types.hpp"

#include "protocol/records/describe.hpp"

namespace spindrift::protocol {

#define DESCRIBED(...) template const Type& type_of<__VA_ARGS__>();
#include "protocol/records/types.def"
#undef DESCRIBED

}  // namespace spindrift::protocol
