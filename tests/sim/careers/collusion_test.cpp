// Three players in league give orders at random in and about one port, where nothing can be honestly earned.
// Any of them may be thrown away, so none may ever be worth more than she was given.
#include <cstdlib>

#include "tests/sim/career.hpp"
#include "tests/sim/declared.hpp"
#include "tests/sim/purser.hpp"

namespace spindrift::sim {
namespace {

constexpr std::uint32_t conspirators = 3;
constexpr const char* nothing_to_earn = R"("industry": {"takings": 0}, "players": {"ashore_days": 0},
    "estates": {"deposit_rate": $, "most_interest": 1, "loan_days": 1}, "owners": {"galleon_outfit": 5000},
    "careers": {"commission_name": 0, "magistracy_name": 0, "throne_name": 0, "throne_gold": 2000,
                "commission_pay": 0, "magistracy_pay": 0, "throne_pay": 0},
    "production": {"ships_per_day": 30}, "combat": {"prize_odds": 0, "scuttle_odds": 0.5})";

// The ships that it names may be anyone's.
Intent any_dealing(Dice& dice, const World& world, PlayerId who) {
    const Player& other = dice.pick(world.state.muster.players);
    const ShipId consort = other.fleet.empty() ? other.ship : dice.pick(other.fleet).ship;
    const ShipId ship = dice.chance(0.05) ? other.ship : ShipId{};
    const Good good = dice.pick(std::array{Good::wood, Good::clothing, Good::ships, Good::fiber});
    const auto gold = dice.chance(0.3) ? std::nullopt : std::optional(dice.between(-100, 3000));
    const auto shares = static_cast<std::uint32_t>(dice.below(20));
    const Vec2 offing = world.position(home) + Vec2{dice.between(-100, 100), -600};
    if (dice.chance(0.12)) {
        return dice.pick(std::vector<Intent>{SailTo{who, ship, {}, offing}, SailTo{who, ship, {}, offing},
                                             RaiseBlackFlag{who}, Attack{who, ship, other.ship},
                                             Strike{who}});
    }
    return dice.pick(
        std::vector<Intent>{SailTo{who, ship, home},
                            StartAgain{who, home},
                            Attack{who, ship, other.ship},
                            Strike{who},
                            Buy{who, ship, good},
                            Sell{who, ship, good},
                            LayUp{who, ship},
                            SetStandingOrders{.player = who, .keep_prizes = true},
                            BuyHull{who, ship, dice.pick(every<HullClass>), dice.chance(0.5)},
                            SellHull{who, consort},
                            RefitHull{who, ship, dice.pick(every<Improvement>)},
                            ShiftFlag{who, ship, consort},
                            SetRoute{who, consort, {{home, {{good, 30}}, {{good, 30}}}}, gold.value_or(0)},
                            DepositGold{who, ship, gold},
                            WithdrawGold{who, ship, gold},
                            BorrowGold{who, ship, gold},
                            RepayGold{who, ship, gold},
                            Insure{who, ship},
                            Insure{who, ship, consort},
                            BuyWarehouse{who, ship},
                            StoreGoods{who, ship, good},
                            LoadGoods{who, ship, good},
                            BuyShares{who, ship, good, shares},
                            SellShares{who, ship, good, shares / 3},
                            TakeOffice{who, ship, dice.pick(every<Post>)},
                            LeaveOffice{who},
                            TakeLoan{RealmId{0}, 100},
                            SetBudget{.realm = RealmId{0}, .tariff = 0.05}});
}

// Enough to show whether anyone has meddled with her affairs.
auto affairs_of(const World& world, const Player& player) {
    std::size_t stops = 0;
    for (const HiredShip& hired : player.fleet) stops += hired.route.size();
    return std::tuple(worth_of(world, player), gold_of(world, player), player.ship, player.fleet.size(),
                      stops, player.office.has_value(), player.laid_up);
}

struct Conspiracy {
    double best_gain = 0;
    std::set<EventKind> happened;

    void send(Career& scene, PlayerId sender, const Intent& intent) {
        World& world = scene.world;
        if (!is_hers_to_send(world, sender, intent) || check(world, intent)) return;
        ASSERT_TRUE(!is_realm_command(intent) || scene.realm().ruler.name == scene.player(sender).name);
        std::vector<decltype(affairs_of(world, scene.player()))> affairs;
        for (const Player& player : world.state.muster.players) affairs.push_back(affairs_of(world, player));
        sim::apply(world, intent);
        for (const Player& player : world.state.muster.players)
            ASSERT_TRUE(player.id == sender || affairs_of(world, player) == affairs[player.id.value]);
    }

    void run(std::uint64_t seed, double deposit_rate) {
        Career scene({.rules = with(nothing_to_earn, deposit_rate)}, 1);
        sign_on_at_home(scene, "Carla");
        Dice dice(seed, "conspiracy", 0, 0);
        Purser purser;
        for (int turn = 0; turn < 600; ++turn) {
            const PlayerId sender{static_cast<std::uint32_t>(dice.below(conspirators))};
            const PlayerId named{dice.chance(0.1) ? static_cast<std::uint32_t>(dice.below(conspirators))
                                                  : sender.value};
            ASSERT_NO_FATAL_FAILURE(send(scene, sender, any_dealing(dice, scene.world, named)));
            scene.run(dice.chance(0.5) ? 0 : dice.between(0, 0.03));
            ASSERT_NO_FATAL_FAILURE(purser.audit(scene.world));
            double claims = 0;
            for (const Player& player : scene.world.state.muster.players) {
                best_gain = greater(best_gain, worth_of(scene.world, player) - rich_purse);
                ASSERT_NEAR(player.is_away() ? unaccounted(scene.world, player) : 0, 0, 1e-6);
                claims += scene.at_home(player.id).deposit - scene.at_home(player.id).loan;
            }
            ASSERT_NEAR(claims, scene.bank().players_claim, 1e-6);
        }
        require_as_declared(scene.world.events);
        for (const Event& event : scene.world.events) happened.insert(event.kind);
        EXPECT_EQ(audit(scene.world), "");
    }
};

TEST(Collusion, FindsNoFreeGoldAndNobodyOrdersForAnother) {
    Conspiracy conspiracy;
    const char* seeds = std::getenv("COLLUSION_SEEDS");
    for (std::uint64_t seed = 0; seed < (seeds != nullptr ? std::stoull(seeds) : 40); ++seed) {
        ASSERT_NO_FATAL_FAILURE(conspiracy.run(seed, 0)) << seed;
        ASSERT_LT(conspiracy.best_gain, 1e-6) << seed;
    }
    using enum EventKind;
    for (const EventKind kind :
         {hull_bought,   hull_sold,   refitted,     flag_shifted, purse_settled, deposited,    withdrawn,
          borrowed,      bank_repaid, loan_called,  insured,      claim_paid,    goods_stored, goods_loaded,
          shares_bought, shares_sold, office_taken, budget_set,   plunder,       started_again})
        EXPECT_TRUE(conspiracy.happened.contains(kind)) << name_of(kind);
}

TEST(Collusion, WouldFindItInABankThatPaidTooWell) {
    Conspiracy conspiracy;
    for (std::uint64_t seed = 0; seed < 40 && conspiracy.best_gain == 0; ++seed) conspiracy.run(seed, 0.1);
    EXPECT_GT(conspiracy.best_gain, 0);
}

}  // namespace
}  // namespace spindrift::sim
