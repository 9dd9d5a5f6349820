// Turns a wording, such as "{ship} raided {port}[ and took {gold}].", into prose. A part in square brackets
// is left out if a slot in it is empty. Wordings are in lower case: each sentence is given its capital here.
#pragma once

#include <optional>

#include "protocol/words/prose.hpp"
#include "sim/core/ids.hpp"

namespace spindrift::protocol {

class Slots {
public:
    struct Filling {
        std::string_view slot;
        std::string words;  // ours, which come first
        Prose name;         // perhaps a user's, so never altered or read as a wording
    };

    // An empty text leaves the slot empty.
    void set(std::string_view slot, std::string words);
    void set_name(std::string_view slot, std::string_view name);
    void set_link(std::string_view slot, std::string_view name, sim::Subject subject);
    // `post` is what the person commands or rules, if the event says.
    void set_person(std::string_view slot, std::string_view name, sim::PersonId person,
                    sim::Subject post = no_subject);
    // A phrase or a sentence that was made earlier.
    void set_prose(std::string_view slot, Prose prose);
    // "the Wren", or with a sort such as "pirate sloop", "the pirate sloop Wren".
    void set_ship(std::string_view slot, std::string_view name, sim::ShipId ship, std::string_view sort = {});

    // Nothing if a slot outside brackets is empty. Throws std::logic_error for a slot that was never set.
    [[nodiscard]] std::optional<Prose> fill(std::string_view wording) const;

private:
    [[nodiscard]] const Filling& filling_at(std::string_view wording, std::size_t brace) const;
    [[nodiscard]] bool can_fill(std::string_view wording) const;

    std::vector<Filling> fillings_;
};

// Of wordings with | between them, the one on which the lot falls.
std::string_view draw(std::string_view choices, std::uint64_t lot);

}  // namespace spindrift::protocol
