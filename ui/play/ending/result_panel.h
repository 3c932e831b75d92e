#pragma once

#include "core/storage/scores/results.h"
#include "ui/board/star_row.h"
#include "ui/board/tray.h"
#include "ui/play/live/game_session.h"
#include "ui/play/live/par_tracker.h"

namespace flagday::ui {

/// Stands under the board at the end of a game: the result, the player's name, and what next.
class ResultPanel : public Tray {
    Q_OBJECT

public:
    ResultPanel(Context& context, const GameSession& session, const ParTracker& parTracker,
                const storage::ScoreRank& scoreRank, bool leadsOn);

    QWidget* firstFocus() const { return firstFocus_; }
    /// Just after the ending, a click or a key was probably meant for the game, and is ignored.
    bool justShown() const { return settles_.isSet(); }
    /// The whole result as sentences.
    QString summary() const;

private:
    /// Returns the sentences that it adds.
    QString showPar();
    QString figures() const;
    QString rankText(const storage::ScoreRank& scoreRank) const;
    QWidget* makeNameField();
    void addButtons();
    /// An icon stands in for the text, where the row would be too long.
    QPushButton* commandButton(const QString& text, const char* id, Sprite icon = {});

    Context& context_;
    const GameSession& session_;
    const ParTracker& parTracker_;
    /// A pack has another board after this one.
    bool leadsOn_;
    QLabel* headline_;
    QLabel* figures_;
    QLabel* rank_;
    StarRow* stars_;
    QWidget* firstFocus_ = nullptr;

    Alarm settles_{context_.time,
                   [this] { setAttribute(Qt::WA_TransparentForMouseEvents, false); }};
};

} // namespace flagday::ui
