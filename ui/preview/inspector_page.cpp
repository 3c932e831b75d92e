#include "ui/preview/inspector_page.h"

#include "core/catalog/games.h"
#include "core/screen/program.h"
#include "ui/preview/beam_view.h"
#include "ui/preview/cycle_strip.h"
#include "ui/preview/inspector_words.h"
#include "ui/preview/register_row.h"
#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

/// In the middle of a row of Sweeper's tiles, where its kernel is at work.
constexpr int firstChosenLine = 82;

} // namespace

InspectorPage::InspectorPage(Context& context, const std::optional<Picture>& own, bool secret,
                             const atari::Machine* running)
    : Page("inspector"), context_(context), view_(new BeamView(context.preferences)),
      advice_(makeParagraph({}, TextStyle::Quiet)),
      line_(new Stepper(tr("Scan line"), atari::firstPictureLine, atari::verticalBlankLine - 1,
                        [](int line) { return tr("Line %1").arg(line); })),
      instruction_(makeParagraph({})), registers_(new RegisterRow), strip_(new CycleStrip) {
    QStringList names;
    for (const catalog::GameInfo& game : catalog::games()) {
        subjects_.push_back(catalog::showcase({game.id, game.sample.size, game.sample.mines}));
        names << tr("Sample: %1").arg(wording::wordsOf(game.id).name());
    }
    int first = static_cast<int>(own ? own->game : GameId::Sweeper);
    if (own && !secret) {
        first = static_cast<int>(subjects_.size());
        subjects_.push_back(*own);
        names << tr("Your board");
    }
    if (running != nullptr) {
        first = static_cast<int>(subjects_.size());
        running_ = std::make_unique<atari::Machine>(*running);
        names << tr("The running program");
    }

    auto* cards = new QWidget;
    cards->setFixedWidth(ems(26));
    view_->setMinimumSize(ems(13), ems(11));
    instruction_->setMinimumHeight(ems(2));
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins({});
    column->addStretch();
    column->addWidget(makePictureCard(names, first));
    column->addWidget(makeLineCard());
    column->addStretch();
    QHBoxLayout* top = makeRow({view_, cards});
    top->setStretch(0, 1);
    QVBoxLayout* body = layOutTitled(tr("Inside the Atari"));
    body->setSpacing(ems(.3));
    body->addLayout(top, 1);
    body->addWidget(strip_);
    body->addLayout(makeCycleLegend());
    if (secret) {
        addBesideTitle(
            makeParagraph(tr("Your game is not over, so this is a sample."), TextStyle::Warning));
    }

    connect(view_, &BeamView::lineChosen, line_, &Stepper::setValue);
    connect(line_, &Stepper::changed, this, &InspectorPage::showLine);
    // An arrow that is held down must not make the pictures strobe.
    connect(picker_, &Stepper::changed, this,
            [this] { nextSubject_.setFor(emulatedAt_ + screen::cycleStep); });
    connect(&context.preferences, &Preferences::changed, this, &InspectorPage::emulate);
    focusOn(line_);
    emulate();
}

QWidget* InspectorPage::makePictureCard(const QStringList& subjectNames, int firstSubject) {
    picker_ = new Stepper(tr("Picture"), subjectNames);
    picker_->setObjectName("subject");
    picker_->setValue(firstSubject);
    fourSwitch_ = makeSwitch(tr("Four colour registers"), fourRegisters_);
    // The page must not jump as the advice changes.
    advice_->setMinimumHeight(ems(3));
    advice_->setAlignment(Qt::AlignTop);
    auto* card = new Card(tr("Picture"));
    card->body()->setSpacing(ems(.2));
    card->body()->addWidget(picker_);
    card->body()->addLayout(makeRow({makeSwitch(tr("Playfield"), layers_.playfield),
                                     makeSwitch(tr("P/M"), layers_.playersAndMissiles),
                                     makeSwitch(tr("DLI"), layers_.dli)}));
    card->body()->addWidget(fourSwitch_);
    card->body()->addWidget(advice_);
    return card;
}

QWidget* InspectorPage::makeLineCard() {
    line_->setObjectName("line");
    line_->setValue(firstChosenLine);
    auto* card = new Card(tr("Scan line"));
    card->body()->setSpacing(ems(.2));
    card->body()->addWidget(line_);
    card->body()->addWidget(makeSwitch(tr("Stop the beam on this line"), stopsAtBeam_));
    card->body()->addWidget(instruction_);
    card->body()->addWidget(registers_);
    return card;
}

QPushButton* InspectorPage::makeSwitch(const QString& text, bool& value) {
    return makeToggle(text, value, [this, &value](bool on) {
        value = on;
        emulate();
    });
}

void InspectorPage::emulate() {
    emulatedAt_ = context_.time.now();
    bool hasKernel = false;
    if (picker_->value() < std::ssize(subjects_)) {
        const Picture& picture = subjects_[picker_->value()];
        const auto screen = std::make_unique<screen::Screen>(context_.preferences.look().tv);
        screen->setExperiment({fourRegisters_, layers_.playersAndMissiles});
        screen->show(picture);
        machine_ = std::make_unique<atari::Machine>(screen->machine());
        hasKernel = screen::programOf(picture.game).alternatesLines;
    } else {
        machine_ = std::make_unique<atari::Machine>(*running_);
    }
    machine_->setLayers(layers_);
    machine_->setTracing(true);
    machine_->runFrame();

    fourSwitch_->setEnabled(hasKernel);
    if (!layers_.dli) {
        advice_->setText(tr("With no interrupts, the whole frame keeps the colours and the "
                            "character set that it began with."));
    } else if (!hasKernel || !fourRegisters_) {
        advice_->setText(tr("Gold marks show where a display-list interrupt fires. Turn DLI off to "
                            "see the colours that it adds."));
    } else if (layers_.playersAndMissiles) {
        advice_->setText(tr("Look at the two leftmost columns: player DMA makes CHBASE come after "
                            "their glyphs are read. Now turn P/M off."));
    } else {
        advice_->setText(tr("Without player DMA the CPU has five more cycles. CHBASE is in time, "
                            "but the pointer and the smiley are gone."));
    }
    showLine();
}

void InspectorPage::showLine() {
    const atari::Machine& machine = *machine_;
    const atari::FrameTrace& trace = machine.trace();
    const int chosen = line_->value();
    const int lastDrawn = stopsAtBeam_ ? chosen : atari::verticalBlankLine - 1;

    atari::Frame frame = machine.frame();
    std::vector<int> interrupted;
    for (int line = atari::firstPictureLine; line < atari::verticalBlankLine; ++line) {
        if (line > lastDrawn) {
            std::ranges::fill(frame.row(line - atari::firstPictureLine), 0);
        } else if (trace[line].dli) {
            interrupted.push_back(line);
        }
    }
    view_->setFrame(frame);
    view_->setLines(chosen, std::move(interrupted));
    instruction_->setText(describeInstruction(trace[chosen]));
    registers_->setRegisters(trace[chosen].registersAt(), machine.tv());
    strip_->setLine(trace[chosen]);
}

} // namespace flagday::ui
