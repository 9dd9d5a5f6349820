#include <zstd.h>

#include <algorithm>
#include <cstring>
#include <deque>
#include <map>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/checkpoint.hpp"
#include "sim/core/fields.hpp"

namespace spindrift::protocol {
namespace {

constexpr std::size_t most_types = 4096;
constexpr std::size_t most_fields = 1024;
constexpr std::size_t deepest_type = 64;

void require(bool sound, const char* fault) {
    if (!sound) throw DamagedCheckpoint(fault);
}

// A type as the checkpoint describes it.
struct Stored {
    struct Member {
        std::string_view name;
        const Stored* type = nullptr;
    };
    Shape shape = Shape::record;
    std::size_t least_bytes = 1;  // for a number, all its bytes
    std::size_t depth = 0;
    std::size_t length = 0;
    const Stored* element = nullptr;
    std::vector<Member> members;
};

// How to read a stored type into one of today's, worked out once for the pair.
struct Plan {
    struct Step {
        std::size_t index = 0;  // of today's field, alternative or name
        bool found = false;
        const Plan* plan = nullptr;
    };
    const Stored* stored = nullptr;
    const Type* type = nullptr;  // none if the value has nowhere to go
    bool copy = false;           // the bytes can be taken as they are
    const Plan* element = nullptr;
    std::vector<Step> steps;  // one for each stored member
};

bool is_numeric(Shape shape) {
    return shape == Shape::natural || shape == Shape::integer || shape == Shape::real;
}

bool is_sequence(Shape shape) {
    return shape == Shape::array || shape == Shape::list;
}

bool fits(const Stored& stored, const Type& type) {
    if (is_numeric(stored.shape)) return is_numeric(type.shape);
    const bool alike = stored.shape == type.shape || (is_sequence(stored.shape) && is_sequence(type.shape));
    return alike && (stored.element == nullptr || fits(*stored.element, *type.element));
}

class Unpacker {
public:
    explicit Unpacker(std::string_view packed)
        : rest_(packed), memory_left_((packed.size() * 64) + (1U << 20U)) {}

    std::set<std::string> unpack(MutableValue target) {
        require(take(checkpoint_magic.size()) == checkpoint_magic, "it is in an unknown format");
        const std::size_t type_count = count();
        require(type_count > 0 && type_count <= most_types, "its table of types has an impossible size");
        while (types_.size() < type_count) types_.push_back(read_type());
        require(fits(types_.back(), *target.type), "it holds something else");
        read(plan_for(types_.back(), target.type), target.address);
        require(rest_.empty(), "it goes on past its end");
        return dropped_;
    }

private:
    std::string_view take(std::size_t size) {
        require(size <= rest_.size(), "it ends early");
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    std::size_t count() {
        std::size_t number = 0;
        for (unsigned shift = 0;; shift += 7) {
            require(shift < 35, "a count is too large");
            const auto byte = static_cast<std::uint8_t>(take(1).front());
            number |= std::size_t{byte & 0x7fU} << shift;
            if (byte < 0x80) return number;
        }
    }

    const Stored* earlier_type(Stored& user) {
        const std::size_t number = count();
        require(number < types_.size(), "a type uses one that is not there");
        user.depth = std::max(user.depth, types_[number].depth + 1);
        require(user.depth <= deepest_type, "its types nest too deep");
        return &types_[number];
    }

    Stored read_type() {
        const std::size_t shape = count();
        require(shape <= static_cast<std::size_t>(Shape::variant), "a type has an unknown shape");
        Stored type{static_cast<Shape>(shape)};
        if (is_numeric(type.shape)) {
            const std::size_t size = type.least_bytes = count();
            require(size == 4 || size == 8 || (type.shape != Shape::real && (size == 1 || size == 2)),
                    "a number has an impossible size");
        }
        if (type.shape == Shape::id) type.least_bytes = sizeof(no_id);
        if (type.shape == Shape::array) type.length = count();
        if (is_sequence(type.shape) || type.shape == Shape::optional) type.element = earlier_type(type);
        if (type.shape == Shape::array && type.length == 0) type.least_bytes = 0;
        if (is_sequence(type.shape)) require(type.element->least_bytes > 0, "it has a list of nothings");
        read_members(type);
        return type;
    }

    void read_members(Stored& type) {
        const std::size_t member_count = count();
        const bool typed = type.shape == Shape::record || type.shape == Shape::variant;
        require(member_count <= (typed || type.shape == Shape::choice ? most_fields : 0),
                "a type has too many names");
        bool holds_bytes = false;
        while (type.members.size() < member_count) {
            const std::string_view name = take(count());
            type.members.push_back({name, typed ? earlier_type(type) : nullptr});
            holds_bytes = holds_bytes || (typed && type.members.back().type->least_bytes > 0);
        }
        if (type.shape == Shape::record && !holds_bytes) type.least_bytes = 0;
        if (type.shape == Shape::choice && member_count > sim::most_names_in_a_byte) type.least_bytes = 2;
    }

    const Plan& plan_for(const Stored& stored, const Type* type) {
        const auto [entry, is_new] = plans_.try_emplace({&stored, type}, Plan{&stored, type});
        Plan& plan = entry->second;
        if (!is_new) return plan;
        plan.copy = type != nullptr && type->plain && type->shape == stored.shape;
        if (is_numeric(stored.shape)) plan.copy = plan.copy && type->size == stored.least_bytes;
        if (stored.element != nullptr) {
            plan.element = &plan_for(*stored.element, type != nullptr ? type->element : nullptr);
            plan.copy = plan.copy && plan.element->copy && stored.length == type->length;
        }
        for (const Stored::Member& member : stored.members) {
            const Plan::Step step = step_for(member, type, stored.shape);
            plan.copy = plan.copy && step.found && step.index == plan.steps.size() && step.plan->copy;
            plan.steps.push_back(step);
        }
        plan.copy = plan.copy && plan.steps.size() == type->fields.size();
        return plan;
    }

    Plan::Step step_for(const Stored::Member& member, const Type* owner, Shape shape) {
        const auto index = owner != nullptr ? find_field(*owner, member.name) : std::nullopt;
        if (member.type == nullptr) return {index.value_or(0), index.has_value()};
        if (index && fits(*member.type, *owner->fields[*index].type)) {
            return {*index, true, &plan_for(*member.type, owner->fields[*index].type)};
        }
        if (owner != nullptr && shape == Shape::record) dropped_.emplace(member.name);
        return {0, false, &plan_for(*member.type, nullptr)};
    }

    // `address` is null exactly when the plan has no type.
    void read(const Plan& plan, void* address) {
        const MutableValue target{plan.type, address};
        if (plan.copy) {
            std::memcpy(address, take(plan.type->size).data(), plan.type->size);
        } else if (plan.stored->least_bytes == 0) {
            return;
        } else if (plan.stored->shape == Shape::record) {
            for (const Plan::Step& step : plan.steps) {
                read(*step.plan, step.found ? target.field(plan.type->fields[step.index]).address : nullptr);
            }
        } else if (plan.stored->shape == Shape::variant) {
            const Plan::Step& step = named_step(plan, count());
            if (step.found) target.reset(step.index);
            read(*step.plan, step.found ? target.alternative().address : nullptr);
        } else if (plan.element != nullptr) {
            read_elements(plan, target);
        } else {
            read_single(plan, target);
        }
    }

    static const Plan::Step& named_step(const Plan& plan, std::size_t index) {
        require(index < plan.steps.size(), "a value has no name");
        if (plan.type != nullptr && !plan.steps[index].found) {
            throw DamagedCheckpoint("this release has no " + in_quotes(plan.stored->members[index].name));
        }
        return plan.steps[index];
    }

    void read_elements(const Plan& plan, MutableValue target) {
        const Stored& stored = *plan.stored;
        const std::size_t extent = stored.shape == Shape::array ? stored.length : count();
        require(extent <= (stored.shape == Shape::optional ? 1 : rest_.size()), "a list is impossibly long");
        std::size_t kept = 0;
        if (plan.type != nullptr && plan.type->shape == Shape::array) {
            kept = std::min(extent, plan.type->length);
        } else if (plan.type != nullptr) {
            require(extent * plan.type->element->size <= memory_left_, "it would take too much memory");
            memory_left_ -= extent * plan.type->element->size;
            target.reset(extent);
            kept = extent;
        }
        for (std::size_t index = 0; index < kept; ++index) read(*plan.element, target.element(index).address);
        for (std::size_t index = kept; index < extent; ++index)
            read(plan_for(*stored.element, nullptr), nullptr);
    }

    void read_single(const Plan& plan, MutableValue target) {
        const Shape shape = plan.stored->shape;
        const std::string_view bytes = take(shape == Shape::text ? count() : plan.stored->least_bytes);
        if (plan.type == nullptr) return;
        if (shape == Shape::text) {
            *static_cast<std::string*>(target.address) = bytes;
        } else if (shape == Shape::boolean) {
            target.set_whole(bytes.front() != 0 ? 1 : 0);
        } else if (shape == Shape::choice) {
            const Type stored{shape, bytes.size()};
            target.set_whole(named_step(plan, Value{&stored, bytes.data()}.natural()).index);
        } else {
            convert_number(shape, bytes, target);
        }
    }

    static void convert_number(Shape shape, std::string_view bytes, MutableValue target) {
        const Type type{shape, bytes.size()};
        const double number = Value{&type, bytes.data()}.real();
        const FieldRange bounds = widest_range(*target.type);
        require(number >= bounds.least && number <= bounds.most, "a number does not fit its field");
        if (target.type->shape == Shape::real) return target.set_real(number);
        target.set_whole(static_cast<std::uint64_t>(static_cast<std::int64_t>(number)));
    }

    std::string_view rest_;
    std::size_t memory_left_;
    std::deque<Stored> types_;
    std::map<std::pair<const Stored*, const Type*>, Plan> plans_;
    std::set<std::string> dropped_;
};

}  // namespace

std::set<std::string> unpack(MutableValue target, std::string_view packed) {
    return Unpacker(packed).unpack(target);
}

std::set<std::string> load_checkpoint(MutableValue target, std::string_view bytes) {
    // The library's two error values are larger than any believable size.
    const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    require(size <= (bytes.size() * 200) + (1U << 20U), "its header is damaged");
    std::string packed(size, '\0');
    const std::size_t result = ZSTD_decompress(packed.data(), packed.size(), bytes.data(), bytes.size());
    require(ZSTD_isError(result) == 0, ZSTD_getErrorName(result));
    return unpack(target, packed);
}

}  // namespace spindrift::protocol
