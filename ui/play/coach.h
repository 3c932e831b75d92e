#pragma once

#include "core/catalog/advisor.h"
#include "ui/board/overlay.h"
#include "ui/play/match.h"

namespace flagday::ui {

/// The help that a player can ask for: hints, the odds, and being shown the way.
class Coach : public QObject {
    Q_OBJECT

public:
    /// Offers its commands on `page`, whenever `available`.
    Coach(Context& context, Match& match, Page& page, const std::function<bool()>& available);

    /// The player has taken a hand in the game again.
    void stopShowing();
    /// Both are empty while the board is veiled.
    Overlay overlay() const;
    QString words() const { return veiled_ ? QString() : words_; }
    bool advisesFlip() const {
        return !veiled_ && !tips_.empty() && tips_.back().move == Move{MoveKind::Flip, {}};
    }
    bool hasNextStep() const { return tip_ + 1 < tips_.size(); }
    std::array<const Job*, 2> jobs() const { return {&hinting_, &reckoning_}; }

signals:
    void overlayChanged();
    void wordsChanged();

private:
    void hint();
    void ask();
    void takeTips(std::vector<catalog::Tip> tips);
    void tellTip();
    void toggleShowing();
    void toggleOdds();
    void workOutOdds();
    void forgetTips();
    void followMove(Move move);
    void followPause();
    void say(const QString& text);

    Context& context_;
    Match& match_;
    catalog::Advisor advisor_;
    std::vector<catalog::Tip> tips_;
    std::size_t tip_ = 0;
    Grid<double> odds_;
    bool oddsOn_ = false;
    bool showing_ = false;
    bool veiled_ = false;
    Job hinting_{context_.jobs};
    Job reckoning_{context_.jobs};
    Alarm nextShownMove_;
    QString words_;
};

} // namespace flagday::ui
