#pragma once

#include "ui/board/star_row.h"
#include "ui/board/tray.h"
#include "ui/play/match.h"
#include "ui/play/referee.h"

namespace flagday::ui {

/// Stands under the board at the end of a game: the result, the player's name, and what next.
class Banner : public Tray {
    Q_OBJECT

public:
    Banner(Context& context, const Match& match, const Referee& referee,
           const storage::Placing& placing, bool leadsOn);

    QWidget* firstFocus() const { return firstFocus_; }
    /// For a moment, a click or a key is more likely a late one of the game than a choice.
    bool justShown() const { return settles_.isSet(); }
    /// The whole result as sentences.
    QString summary() const;

private:
    /// Returns the sentences that it adds.
    QString showPar();
    QString figures() const;
    QString standing(const storage::Placing& placing) const;
    QWidget* makeNameField();
    void addButtons();
    /// An icon stands in for the text, where the row would be too long.
    QPushButton* commandButton(const QString& text, const char* id, Sprite icon = {});

    Context& context_;
    const Match& match_;
    const Referee& referee_;
    /// A pack has another board after this one.
    bool leadsOn_;
    QLabel* headline_;
    QLabel* figures_;
    QLabel* standing_;
    StarRow* stars_;
    QWidget* firstFocus_ = nullptr;

    Alarm settles_{context_.time,
                   [this] { setAttribute(Qt::WA_TransparentForMouseEvents, false); }};
};

} // namespace flagday::ui
