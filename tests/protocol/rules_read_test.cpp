// A rule that nothing reads would be a promise not kept: users could set it, to no effect.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "protocol/files/rules_type.hpp"
#include "tests/protocol/contents.hpp"

namespace spindrift::protocol {
namespace {

using Names = std::set<std::string>;

// The group that each type holds. The whole of the rules is the group with no name.
const std::map<std::string, std::string> group_of_type{
    {"Rules", ""},

#define RULE_GROUP(Type, name, ...) {#Type, #name},
#define RULE_TABLE(Type, name, ...) {#Type, #name},
#define END_GROUP(...)
#define END_TABLE(...)
#define RULE(...)
#define COUNT(...)
#define SWITCH(...)
#define COLUMN(...)
#include "protocol/files/rules_file.hpp"
#include "sim/state/rules/all.def"
};

// Names and single signs, without comments or strings. An arrow is a dot.
std::vector<std::string> tokens_of(const std::string& source) {
    std::vector<std::string> tokens;
    const auto in_name = [&](std::size_t at) {
        return std::isalnum(static_cast<unsigned char>(source[at])) != 0 || source[at] == '_';
    };
    for (std::size_t at = 0, end = 0; at < source.size(); at = end) {
        const std::string pair = source.substr(at, 2);
        end = at + 1;
        if (pair == "//" || pair[0] == '"') {
            end = std::min(source.find(pair[0] == '"' ? '"' : '\n', end), source.size()) + 1;
        } else if (pair == "->" || pair == "==") {
            tokens.push_back(pair == "->" ? "." : pair);
            ++end;
        } else if (std::isspace(static_cast<unsigned char>(pair[0])) == 0) {
            while (in_name(at) && in_name(end)) ++end;
            tokens.push_back(source.substr(at, end - at));
        }
    }
    return tokens;
}

// Follows the rules through the references that a file binds to them, each for as long as it is in scope.
// What it cannot follow counts as unread.
class RuleReader {
public:
    explicit RuleReader(const std::string& source) : tokens_(tokens_of(source)) {}

    Names rules_read() {
        Names read;
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            note_scope(at);
            const auto [group, end] = group_at(at);
            if (!group) continue;
            if (token(end) == "." && token(end + 2) != "=") read.insert(*group + "." + token(end + 1));
            if (token(end) == ";" && !declared_.empty()) bindings_.push_back({declared_, *group, depth_});
        }
        return read;
    }

private:
    struct Binding {
        std::string name;
        std::string group;
        int depth;
    };

    [[nodiscard]] std::string token(std::size_t at) const { return at < tokens_.size() ? tokens_[at] : ""; }

    void note_scope(std::size_t at) {
        const std::string& here = tokens_[at];
        if (here == "{") ++depth_;
        if (here == "}")
            std::erase_if(bindings_, [depth = --depth_](const Binding& one) { return one.depth > depth; });
        if (here == ";") declared_.clear();
        if (token(at + 1) != "&" && token(at + 1) != "*") return;
        const std::string after = token(at + 3);
        if (here == "auto" && after == "=") declared_ = token(at + 2);
        if (!group_of_type.contains(here)) return;
        // A member lasts for the file, a local for its block, and a parameter for the block that follows.
        const int depth = after == ";" ? 0 : depth_ + (after == "=" ? 0 : 1);
        bindings_.push_back({token(at + 2), group_of_type.at(here), depth});
    }

    // The group that the expression here stands for, and the token after it.
    [[nodiscard]] std::pair<std::optional<std::string>, std::size_t> group_at(std::size_t at) const {
        const bool is_member = token(at - 1) == ".";
        std::optional<std::string> group;
        if (tokens_[at] == "rules") group = "";
        for (const Binding& binding : bindings_) {
            if (binding.name == tokens_[at] &&
                (!is_member || (binding.depth == 0 && token(at - 2) != "world")))
                group = binding.group;
        }
        ++at;
        if (group == "" && token(at) == ".") {
            group = token(at + 1);
            at += 2;
        }
        for (int open = 0; group && (open > 0 || token(at) == "[") && at < tokens_.size(); ++at)
            open += static_cast<int>(token(at) == "[") - static_cast<int>(token(at) == "]");
        return {group, at};
    }

    std::vector<std::string> tokens_;
    std::vector<Binding> bindings_;
    std::string declared_;  // by the statement under way, as an `auto&`
    int depth_ = 1;         // 0 is for members
};

Names unread_by(const std::vector<std::string>& sources) {
    Names unread;
    for (const Field& group : rules_type().fields) {
        if (group.type->shape == Shape::list) continue;
        const Type& inner = *group.type;
        const Type& first = *inner.fields.front().type;
        for (const Field& rule : first.shape == Shape::record ? first.fields : inner.fields)
            unread.insert(std::string(group.name) + "." + std::string(rule.name));
    }
    for (const std::string& source : sources) {
        for (const std::string& rule : RuleReader(source).rules_read()) unread.erase(rule);
    }
    return unread;
}

std::vector<std::string> simulation_sources(const Names& but = {}) {
    std::vector<std::string> sources;
    for (const auto& file : std::filesystem::recursive_directory_iterator("sim")) {
        std::filesystem::path path = file.path();
        if (!file.is_regular_file() || path.string().starts_with("sim/state/") || but.contains(path.string()))
            continue;
        const std::string source = contents_of(path);
        sources.push_back(contents_of(path.replace_extension(".hpp")) + source);
    }
    return sources;
}

TEST(Rules, EveryOneIsReadByTheSimulation) {
    EXPECT_EQ(unread_by(simulation_sources()), Names{});
}

TEST(Rules, ThoseSaidToMatterOnlyAtFoundingAreReadOnlyThen) {
    Names said;
    for (const std::string& rule : unread_by({})) {
        if (matters_only_at_founding(rule)) said.insert(rule);
    }
    EXPECT_EQ(unread_by(simulation_sources({"sim/systems/founding/islands.cpp",
                                            "sim/systems/founding/settlement.cpp",
                                            "sim/systems/realms/founding.cpp"})),
              said);
}

// Entries are handed about too freely to follow, so this asks only that a member of each name is read.
TEST(Rules, EveryFieldOfTheListsIsReadByTheSimulation) {
    Names members;
    for (const std::string& source : simulation_sources()) {
        const std::vector<std::string> tokens = tokens_of(source);
        for (std::size_t at = 1; at < tokens.size(); ++at) {
            if (tokens[at - 1] == ".") members.insert(tokens[at]);
        }
    }
    // These are for people to read.
    members.insert({"line", "style", "title"});
    for (const Field& list : rules_type().fields) {
        if (list.type->shape != Shape::list) continue;
        EXPECT_TRUE(members.contains(std::string(list.name))) << list.name;
        for (const Field& field : list.type->element->fields)
            EXPECT_TRUE(members.contains(std::string(field.name))) << list.name << "." << field.name;
    }
}

TEST(Rules, OneIsReadOnlyThroughItsOwnGroup) {
    for (const char* source : {"return world.rules.hulls[classes[0]].price;",
                               "const auto& hull = rules.hulls[brig]; return hull.price;"})
        EXPECT_FALSE(unread_by({source}).contains("hulls.price")) << source;
    for (const char* source : {"return rules.hulls[brig].guns * port.price[food];",
                               "{ const auto& it = rules.hulls[brig]; } return it.price;",
                               "const auto& hull = rules.hulls[brig]; return ship.hull.price;",
                               "rules.hulls[brig].price = 0;", "// rules.hulls[brig].price"})
        EXPECT_TRUE(unread_by({source}).contains("hulls.price")) << source;
}

}  // namespace
}  // namespace spindrift::protocol
