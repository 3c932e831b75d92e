#include "ui/dwell/dwell_control.h"

#include "ui/kit/commands/command_ids.h"
#include "ui/kit/players.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/kit/stage/trial_prompt.h"
#include "ui/kit/ways_of_playing.h"

#include <QApplication>
#include <QMainWindow>
#include <QMouseEvent>
#include <QPushButton>
#include <QStatusBar>
#include <QWindow>

namespace flagday::ui {
namespace {

constexpr Millis dwellTenth{100};
constexpr Millis dwellTickTime{30};
/// Longer than any mouse stays by chance on its way.
constexpr Millis invitationTime{3000};

} // namespace

DwellControl::DwellControl(Context& context, QMainWindow& window)
    : context_(context), window_(window), ring_(window) {
    context.commands.add({command::dwell,
                          QT_TRANSLATE_NOOP("Commands", "&Dwell: rest the pointer to choose"),
                          Menu::View, 70, "Shift+F8"},
                         {.run = [this] { toggle(); },
                          .checked = [this] { return context_.preferences.dwelling(); }});
    connect(&context.stage, &Stage::pageAdded, this, [this](const Page* page) {
        if (const auto* invitation = page->findChild<QPushButton*>(command::dwellInvitation)) {
            connect(invitation, &QPushButton::clicked, this, &DwellControl::invite);
        }
    });
}

void DwellControl::begin() {
    qApp->installEventFilter(this);
    connect(&context_.stage, &Stage::surfaceChanged, this, &DwellControl::followSettings);
    connect(&context_.stage, &Stage::choicesChanged, this, &DwellControl::readChoices);
    // Queued, because a button of the strip may be in the middle of ending it.
    connect(&context_.preferences, &Preferences::changed, this, &DwellControl::followSettings,
            Qt::QueuedConnection);
    followSettings();
}

void DwellControl::propose(int tenths, int toleranceSteps) {
    const auto keep = [=, &preferences = context_.preferences] {
        preferences.set(setting::dwellTime, tenths);
        preferences.set(setting::dwellTolerance, toleranceSteps);
    };
    if (context_.stage.device() != Device::Dwell) {
        keep();
        return;
    }
    trial_ = {tenths * dwellTenth, toleranceSteps * setting::pixelsPerToleranceStep};
    auto* trial =
        new TrialPrompt(context_, Access::Dwell, tr("You are trying the new dwell settings."));
    connect(trial, &TrialPrompt::kept, trial, keep);
    trialPrompt_ = trial;
    context_.stage.ask(trial);
}

bool DwellControl::eventFilter(QObject* receiver, QEvent* event) {
    const bool moves = event->type() == QEvent::MouseMove;
    if ((!moves && event->type() != QEvent::Leave) || receiver != window_.windowHandle() ||
        (!strip_ && !context_.stage.atHome())) {
        return false;
    }
    if (const auto* move = moves ? static_cast<QMouseEvent*>(event) : nullptr;
        move != nullptr && move->buttons() == Qt::NoButton) {
        dwell_.point({move->position().x(), move->position().y()}, context_.time.now());
    } else {
        dwell_.lose();
    }
    if (!nextTick_.isSet()) {
        nextTick_.setIn({});
    }
    return false;
}

void DwellControl::toggle() {
    changeWay(context_, context_.preferences.dwelling() ? Access::Direct : Access::Dwell);
}

/// Where another player plays by dwell, it is they who are asking.
void DwellControl::invite() {
    const std::vector<storage::PlayerEntry> dwellers = context_.players.others(Access::Dwell);
    if (dwellers.empty()) {
        tryWay(context_, Access::Dwell);
    } else if (dwellers.size() == 1) {
        emit context_.players.changeWanted(dwellers.front().id);
    } else {
        context_.stage.ask(makeWhoIsItPrompt(context_, Access::Dwell, dwellers));
    }
}

void DwellControl::followSettings() {
    const Preferences& preferences = context_.preferences;
    const bool on = preferences.dwelling();
    const bool onTrial = trialPrompt_ != nullptr && context_.stage.surface() == trialPrompt_;
    dwell_.configure(onTrial ? trial_
                             : DwellSettings{on ? preferences.get(setting::dwellTime) * dwellTenth
                                                : invitationTime,
                                             preferences.dwellTolerance()});
    if (on == (strip_ != nullptr)) {
        return;
    }
    strip_ = on ? std::make_unique<DwellStrip>(context_) : nullptr;
    if (on) {
        window_.statusBar()->setSizeGripEnabled(false);
        window_.statusBar()->addPermanentWidget(strip_.get(), 1);
    }
    window_.statusBar()->setVisible(on || preferences.get(setting::oneSwitch));
    if (!preferences.get(setting::oneSwitch)) {
        // A command that does nothing, so that the page words its hints anew.
        context_.stage.dispatch(Command{}, on ? Device::Dwell : Device::Mouse);
    }
}

void DwellControl::readChoices() {
    if (strip_) {
        offered_ = context_.stage.choices();
        strip_->offer(offered_);
    }
}

std::optional<DwellTarget> DwellControl::findTarget() {
    const auto place = dwell_.place();
    if (!place) {
        return std::nullopt;
    }
    const QPoint point = QPointF(place->x, place->y).toPoint();
    const QWidget* under = window_.childAt(point);
    if (!strip_) {
        const bool invited = under != nullptr && under->objectName() == command::dwellInvitation;
        return invited ? targetAt(context_.stage, {}, point) : std::nullopt;
    }
    strip_->notePointerOver(window_.childAt(point));
    strip_->offer(offered_);
    const bool resting = strip_->restButton()->isChecked() && under != strip_->restButton();
    return resting ? std::nullopt : targetAt(context_.stage, offered_, point);
}

void DwellControl::tick() {
    const Millis now = context_.time.now();
    // Whatever is chosen has been under the pointer for the whole time.
    if (const auto target = findTarget(); std::exchange(target_, target) != target && target) {
        dwell_.restart(now);
    }
    if (dwell_.advance(now) && target_) {
        choose(*std::exchange(target_, std::nullopt));
    }
    target_ ? ring_.showOn(target_->rect, dwell_.progress(now)) : ring_.hide();
    if (dwell_.busy()) {
        nextTick_.setIn(dwellTickTime);
    }
}

void DwellControl::choose(const DwellTarget& target) {
    window_.activateWindow();
    const auto* press = std::get_if<Press>(&target.action);
    const QWidget* control = press != nullptr ? findControl(&window_, press->control) : nullptr;
    // Resting and scrolling are ways of looking, and cost nothing.
    if (strip_ && !target.repeats && control != strip_->restButton()) {
        context_.stage.page()->countScanStep();
    }
    context_.stage.dispatch(target.action, Device::Dwell);
    if (target.repeats) {
        dwell_.restart(context_.time.now());
    }
}

} // namespace flagday::ui
