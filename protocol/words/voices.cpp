#include "protocol/words/voices.hpp"

#include "sim/core/random.hpp"

namespace spindrift::protocol {
namespace {

// Remarks are in the order plain, glad, grim, wary, last. They must suit a quarterdeck and a town hall alike.
// clang-format off
constexpr auto all_voices = std::to_array<Voice>({
    {"terse", "gold", "the hands", "the people", "",
     "relieved {predecessor}.|{predecessor} out. Log continues.",
     {{"done.|nothing further.|so ordered.|that is all.",
       "good.|it will do.|satisfactory.|no complaints.",
       "bad.|will manage.|no more to say.|have seen worse.",
       "watch doubled.|we shall see.|eyes open.|ready.",
       "log ends.|did what we could."}}},
    {"devout", "in gold", "the souls in my care", "my poor parishioners",
     "as Heaven is my witness, |after morning prayers, |it was so ordained that ",
     "Providence has passed this book from {predecessor} to me. May I be worthy of it.|I follow {predecessor}, and ask only for light enough to see the next step.",
     {{"all things have their season.|we do our part, and leave the rest.|may it be found good.|the bell rang for evensong as I wrote this.",
       "thanks be given.|we have done nothing to deserve such mercy.|I shall light a candle tonight.|my prayers were heard.",
       "we are being tried, and I must not ask why.|Heaven forgive us our sins.|I have prayed until my knees ache.|even this shall pass.",
       "we are in greater hands than mine.|Heaven keep us through the night.|I have asked for a sign.|let us watch and pray.",
       "into Thy hands I commend us all.|we are singing the evening hymn."}}},
    {"florid", "in shining gold", "my gallant tars", "my beloved citizens",
     "let posterity record that |know, gentle reader, that |it falls to my pen to relate that ",
     "here the pen of {predecessor} falls silent, and a finer one takes up the tale.|the age of {predecessor} is over. Turn the page, reader, and begin mine.",
     {{"of such small threads is history woven.|my biographers may make of it what they will.|thus turns the great wheel.|I carried it off with some style.",
       "o happy day!|Fortune, that fickle lady, has blown me a kiss.|I feel an ode coming on.|they will sing of this in the taverns.",
       "o bitter, bitter hour!|the very gulls seem to weep.|was ever a noble heart so used?|my tears have blotted the page.",
       "the stage is set, and the drums are rolling.|what will the morrow bring?|Destiny clears her throat.|I have put on my best coat for it.",
       "farewell, bright world!|tell them that I stood to the last, and looked well."}}},
    {"dour", "gold", "the idlers", "the ingrates",
     "for what it is worth, |not that anyone will read this, but |as I might have known, ",
     "{predecessor} has left me this book and a heap of troubles.|so it falls to me to clear up after {predecessor}.",
     {{"it will make no difference.|nobody thanked me.|it rained as well.|my tooth is no better.",
       "it will not last.|we shall pay for it somehow.|I am told that I should be pleased.|there is bound to be a catch.",
       "I said that it would come to this.|and worse to follow, no doubt.|it is no more than I expected.|I should have kept goats.",
       "no good will come of it.|I have made my will again.|I do not expect to sleep.|this is how it always starts.",
       "I always said that she would drown me.|at least it will be quiet."}}},
    {"clerkly", "in specie", "the ratings", "the ratepayers",
     "for the record, |be it noted that |I hereby certify that ",
     "received of {predecessor}: one logbook, in fair condition.|I have audited the entries of {predecessor}, and found only eleven errors.",
     {{"a copy has been filed.|entered, checked and initialled.|the papers are in order.|see also the ledger.",
       "I have entered it on the credit side.|this exceeds my estimate.|I allowed myself a second biscuit.|I have underlined it twice, with a ruler.",
       "I have sent for more red ink.|this was not provided for in the estimates.|a full inventory will follow.|I wish it minuted that I am not to blame.",
       "I have locked up the ledgers.|the risk is difficult to cost.|I can find no regulation that covers it.|the matter remains under review.",
       "the accounts are correct to this date.|the finder will kindly return this book to the owners."}}},
    {"hearty", "in good coin", "my lads and lasses", "the neighbours",
     "well now, |would you believe it, |here is the news: ",
     "{predecessor} has left me the book and half a bottle. Here goes!|my turn now! I hope to do as well as {predecessor}, and spell better.",
     {{"and so to dinner.|all in a day’s work!|no harm in that.|there was plum duff after.",
       "drinks all round!|I could kiss the cook!|what a day to be alive!|I have not stopped grinning since.",
       "chin up, say I.|it has quite put me off my supper.|we have come through worse, I think.|I tried a song, but nobody joined in.",
       "never a dull moment!|it may all turn out for the best.|fingers crossed!|best face it on a full stomach.",
       "it was grand while it lasted.|I have broached the good rum, for there is no sense in saving it."}}},
    {"swaggering", "in lovely gold", "my sea dogs", "my rabble",
     "mark this well: |tell it in every tavern: |by thunder, ",
     "{predecessor} is finished, and you are reading a legend now.|forget {predecessor}. Everybody else will.",
     {{"and who is to stop me?|I do as I please.|put that in the ballad.|I did it in my best hat.",
       "was there ever a rogue like me?|let them raise the price on my head!|rum for all, and double for me!|too easy by half.",
       "somebody will bleed for this.|the ballad will leave this part out.|a scratch, no more!|curse the luck, for it cannot be the leadership.",
       "let them come!|I never felt better.|they do not know whom they are dealing with.|now for some sport.",
       "they never hanged me, at least!|make room below, for I am coming."}}},
    {"cold", "gold", "the hirelings", "the inhabitants",
     "as I foresaw, |in due course, |for those who come after me: ",
     "{predecessor} made mistakes. I shall make none.|{predecessor} has no further need of this book.",
     {{"it is only business.|nobody objected twice.|sentiment does not come into it.|I had my reasons.",
       "it went as I had planned.|fear is cheaper than powder.|the shares were counted in silence.|I very nearly smiled.",
       "I have a list, and it has grown.|I shall not forget.|an example will be made.|it is a debt, and I collect my debts.",
       "I can wait.|I sleep with a pistol in any case.|I have counted the odds.|somebody will blink, and it will not be me.",
       "I miscalculated.|nobody will find where I buried it."}}},
    {"superstitious", "in cursed gold", "my poor sinners", "the damned souls here",
     "just as the cards foretold, |with a ring round the moon, |at the turn of the tide, ",
     "I have salted this book to keep {predecessor} out of it.|{predecessor} whistled on a Friday, and so the book is mine.",
     {{"I touched wood, to be safe.|the cat saw it all, and said nothing.|I spat to leeward after.|the tea leaves had no opinion.",
       "it is the lucky earring that does it.|I poured a tot in the sea for thanks.|say nothing, or the luck will hear.|I shall not change this shirt.",
       "there is a Jonah among us.|I knew that we should have let that albatross be.|the drowned are calling my name.|who has been whistling?",
       "the rats are restless.|my thumbs are pricking.|I dreamt of teeth last night.|the candle is burning blue.",
       "the old woman said that it would be water.|I have a coin ready for the ferryman."}}},
});
// clang-format on

constexpr std::size_t pirate_voices = 3;
constexpr std::size_t lawful_voices = all_voices.size() - pirate_voices;

}  // namespace

std::span<const Voice> voices() {
    return all_voices;
}

const Voice& voice_of(const sim::Keeper& keeper) {
    const std::uint64_t lot = sim::mix(keeper.id.value);
    const bool pirate =
        keeper.office == sim::Office::pirate_captain || keeper.office == sim::Office::pirate_lord;
    return all_voices[pirate ? lawful_voices + lot % pirate_voices : lot % lawful_voices];
}

}  // namespace spindrift::protocol
