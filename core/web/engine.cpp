#include "core/web/engine.h"

#include "core/atari/television.h"
#include "core/catalog/words/cell_words.h"
#include "core/web/board_line.h"
#include "core/web/page_words.h"

#include <bit>

namespace flagday::web {

std::string Engine::answer(std::string_view request) {
    Request words(request);
    return answerOf(words).text();
}

Json Engine::answerOf(Request& request) {
    const std::string_view verb = request.word();
    if (verb == "phrases") {
        words_ = Translations(request.rest());
        return true;
    }
    if (verb == "replay") {
        const std::string_view code = request.word();
        const auto game = takeSavedGame(request);
        return game ? Json(replayOf(*game, code)) : Json();
    }
    if (verb == "at" || verb == "save" || verb == "describe" || verb == "television") {
        const Millis now(request.longNumber());
        if (verb == "at" || !session_) {
            return verb == "at" ? act(request, now) : Json();
        }
        if (verb == "describe") {
            const Picture picture = session_->picture(now);
            return words_.say(catalog::cellName(picture, picture.cursor)) + ". " +
                   words_.say(catalog::surroundings(picture, picture.cursor));
        }
        return verb == "save" ? Json(wordsOf(session_->saved(now))) : television(now);
    }
    const auto board = takeBoard(request);
    if (!board || verb == "par") {
        return board ? solving_.par(*board, words_) : Json();
    }
    if (verb == "begin") {
        return open(*board, {{.origin = Origin::Designed,
                              .rules = request.flag() ? RuleSet::Puzzle : RuleSet::Modern,
                              .repeat = request.flag()}});
    }
    const auto game = takeSavedGame(request);
    if (!game || verb == "resume") {
        return game ? open(*board, *game) : Json();
    }
    const catalog::Record record{{*board}, game->settings, game->history};
    return verb == "hint"     ? solving_.hint(record, words_)
           : verb == "ending" ? solving_.ending(record, words_)
                              : Json();
}

Json Engine::open(const catalog::Board& board, const SavedGame& game) {
    auto round = Round::restore(catalog::startGame(board, game.settings.rules), game.history);
    if (!round) {
        return {};
    }
    session_.emplace(*std::move(round), game.settings);
    const Size size = catalog::sizeOf(board);
    return std::vector{size.width, size.height};
}

Json Engine::television(Millis now) {
    constexpr atari::Tv tv = atari::Tv::Pal;
    if (!screen_) {
        screen_ = std::make_unique<screen::Screen>(tv);
    }
    screen_->show(session_->picture(now));
    atari::RgbImage image = atari::Television{.tv = tv, .blendsLines = true}.show(screen_->frame());
    pixels_ = std::move(image.pixels);
    for (std::uint32_t& pixel : pixels_) {
        // A canvas has red in the first byte.
        pixel = (pixel & 0xFF00FF00U) | (pixel >> 16U & 0xFFU) | (pixel & 0xFFU) << 16U;
    }
    const auto address = static_cast<std::int64_t>(std::bit_cast<std::uintptr_t>(pixels_.data()));
    return Json::object({{"address", address},
                         {"width", image.width},
                         {"height", image.height},
                         {"aspect", atari::displayAspect(tv)}});
}

Json Engine::act(Request& request, Millis now) {
    const std::string_view verb = request.word();
    if (verb == "away") {
        away_ = request.flag();
    } else if (!session_ || !session_->take(verb, request, now)) {
        takeScanRequest(verb, request, now);
    }
    const std::optional<int> pressed = scan_ ? followScan(now) : std::nullopt;
    if (session_) {
        session_->setPaused(away_ || (scan_ && scan_->scanner().resting()), now);
    }
    if (scan_) {
        offerStops(std::nullopt, now);
    }
    return Json::object({{"view", session_ ? session_->takeView(words_, now) : Json()},
                         {"scan", scan_ ? stateOfScan(pressed, now) : Json()}});
}

void Engine::takeScanRequest(std::string_view verb, Request& request, Millis now) {
    if (verb == "scan") {
        if (const Millis stepTime(request.number()); stepTime == Millis(0)) {
            scan_.reset();
        } else {
            (scan_ ? *scan_ : scan_.emplace()).setStepTime(stepTime, now);
        }
    } else if (verb == "offer" && scan_) {
        const Offer how = request.flag() ? Offer::NewPage : Offer::SamePage;
        scansBoard_ = request.flag();
        scan_->takeControls(request);
        offerStops(how, now);
    } else if (verb == "switch" && scan_) {
        Scanner& scanner = scan_->scanner();
        const std::string_view what = request.word();
        what == "press"     ? scanner.press(Switch::Main, now)
        : what == "release" ? scanner.release(Switch::Main, now)
        : what == "rest"    ? scanner.rest()
                            : scanner.advance(now);
    }
}

std::optional<int> Engine::followScan(Millis now) {
    std::optional<int> pressed;
    for (const ScanEvent& event : scan_->scanner().takeEvents()) {
        if (const auto* press = event.action ? std::get_if<Press>(&*event.action) : nullptr) {
            pressed = press->control;
        } else if (session_ && event.action) {
            session_->handle(*event.action, now);
            session_->countScanStep();
        } else if (session_ && event.isStep()) {
            session_->countScanStep();
        }
    }
    return pressed;
}

/// Without `how`, the scan starts over if the board's stops may have changed, and else goes on.
void Engine::offerStops(std::optional<Offer> how, Millis now) {
    decltype(offered_) current;
    if (session_ && scansBoard_) {
        current.emplace(session_->picture(now), session_->isMarking());
        current->first.header.seconds = 0;
    }
    if (how || current != offered_) {
        offered_ = std::move(current);
        scan_->offer(offered_ ? &offered_->first : nullptr, offered_ && offered_->second,
                     how.value_or(Offer::NewPage), now);
    }
}

Json Engine::stateOfScan(std::optional<int> pressed, Millis now) const {
    constexpr std::size_t stopsShownAhead = 3;
    const Scanner& scanner = scan_->scanner();
    const Choice none;
    const Choice& lit = scanner.lit() != nullptr ? *scanner.lit() : none;
    std::vector<Json> next;
    for (const Choice* stop : scanner.upcoming(stopsShownAhead)) {
        next.emplace_back(stop->cells);
    }
    std::string name;
    if (lit.kind == Choice::Kind::Cell) {
        name = words_.say(lit.action == Action(Act{Verb::Mark})
                              ? nameOfFlip()
                              : catalog::cellName(session_->picture(now), lit.cells.front()));
    } else if (!lit.cells.empty()) {
        name = words_.say(catalog::placeNames(lit.cells));
    }
    const auto deadline = scanner.deadline();
    return Json::object({{"resting", scanner.resting()},
                         {"back", lit.kind == Choice::Kind::Back},
                         {"name", name},
                         {"controls", lit.controls},
                         {"cells", lit.cells},
                         {"next", next},
                         {"deadline", deadline ? Json(std::int64_t{deadline->count()}) : Json()},
                         {"pressed", pressed}});
}

} // namespace flagday::web
