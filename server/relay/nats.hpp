// libnats, with its objects owned.
#pragma once

#include <nats/nats.h>

#include <memory>

namespace spindrift::relay {

template <auto Destroy>
struct Destroyer {
    void operator()(auto* object) const { Destroy(object); }
};

template <class Object, auto Destroy>
using Owned = std::unique_ptr<Object, Destroyer<Destroy>>;

using Connection = std::shared_ptr<natsConnection>;

}  // namespace spindrift::relay
