#pragma once

#include "core/storage/scores/results.h"
#include "ui/board/star_row.h"
#include "ui/board/tray.h"
#include "ui/board/view/overlay.h"
#include "ui/play/live/par_tracker.h"

namespace flagday::ui {

/// The end of a game: its stars or its time, one sentence, and at most four things to do next. Only
/// a race also gets its figures and its place in the table.
class ResultPanel : public Tray {
    Q_OBJECT

public:
    struct PlaceInPack {
        std::optional<catalog::Puzzle> next;
        bool isLesson = false;
    };

    ResultPanel(Context& context, const GameSession& session, const ParTracker& parTracker,
                const storage::ScoreRank& rank, const PlaceInPack& place);

    QWidget* firstFocus() const { return firstFocus_; }
    /// Just after the ending, a click or a key was probably meant for the game, and is ignored.
    bool justShown() const { return settles_.isSet(); }
    /// The whole result, a line for each part.
    QString summary() const;

signals:
    /// The review has found the cells that explain a loss.
    void reviewed(const flagday::ui::Overlay& overlay);

private:
    bool won() const { return session_.round().outcome() == Outcome::Won; }
    void showPar();
    void review(std::optional<Millis> best);
    void addDetails(const QStringList& details);
    QString rankText(const storage::ScoreRank& rank) const;
    QWidget* makeNameField();
    void addButtons(const std::optional<catalog::Puzzle>& next, bool endsChapter);
    void offerProof(const sweeper::Question& question);
    void showChapterEnding();

    Context& context_;
    const GameSession& session_;
    const ParTracker& parTracker_;
    bool race_;
    StarRow* stars_;
    QLabel* time_;
    QLabel* sentence_;
    QLabel* details_;
    QLabel* chapter_;
    QPushButton* lastButton_ = nullptr;
    QWidget* firstFocus_ = nullptr;
    Job reviewJob_{context_.jobs};
    Alarm settles_{context_.time,
                   [this] { setAttribute(Qt::WA_TransparentForMouseEvents, false); }};
};

} // namespace flagday::ui
