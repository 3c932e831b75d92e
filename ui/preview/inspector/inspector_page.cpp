#include "ui/preview/inspector/inspector_page.h"

#include "core/catalog/games.h"
#include "core/screen/program.h"
#include "ui/preview/inspector/beam_view.h"
#include "ui/preview/inspector/cycle_strip.h"
#include "ui/preview/inspector/inspector_words.h"
#include "ui/preview/inspector/part_list.h"
#include "ui/preview/inspector/register_row.h"
#include "ui/wording/errors/atari_faults.h"
#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

/// In the middle of a row of Sweeper's tiles, where its kernel is at work.
constexpr int firstChosenLine = 86;
/// Ten seconds or so. Each step runs them all again from the first.
constexpr int mostFramesAhead = 500;

} // namespace

InspectorPage::InspectorPage(Context& context, const std::optional<Picture>& own, bool secret,
                             const atari::Machine* running)
    : Page("inspector"), context_(context), view_(new BeamView(context.preferences)),
      list_(new PartList), guide_(makeParagraph({}, TextStyle::Quiet)),
      advice_(makeParagraph({}, TextStyle::Quiet)),
      line_(new Stepper(tr("Scan line"), 0, atari::verticalBlankLine,
                        [](int line) { return tr("Line %1").arg(line); })),
      frame_(new Stepper(tr("Frame"), 1, mostFramesAhead,
                         [](int frame) { return tr("Frame %1").arg(frame); })),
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
        running_->setJoystick({});
        running_->setSampleRate(0);
        names << tr("The running program");
    }

    view_->setMinimumSize(ems(13), ems(11));
    QHBoxLayout* top = makeRow({view_, makePanel(names, first)});
    top->setStretch(0, 1);
    QVBoxLayout* body = layOutTitled(tr("Inside the Atari"));
    body->setSpacing(ems(.3));
    body->addWidget(makeTabs({tr("Picture"), tr("Display list"), tr("Code"), tr("DLI code"),
                              tr("Character sets"), tr("Players and missiles")},
                             0, [this](int tab) {
                                 tab_ = static_cast<Tab>(tab);
                                 showLine();
                             }));
    body->addLayout(top, 1);
    body->addWidget(strip_);
    body->addLayout(makeCycleLegend());
    frame_->setObjectName("frame");
    frame_->setMinimumWidth(ems(17));
    if (secret) {
        addBesideTitle(makeParagraph(
            tr("The clock has stopped, so a sample stands in for your game."), TextStyle::Warning));
    }
    addBesideTitle(frame_);

    connect(view_, &BeamView::lineChosen, line_, &Stepper::setValue);
    connect(list_, &PartList::lineWanted, this, [this](int line) {
        line_->setValue(line);
        // The part is new, even if the line is not.
        showLine();
    });
    connect(line_, &Stepper::changed, this, &InspectorPage::showLine);
    connect(frame_, &Stepper::changed, this, &InspectorPage::emulate);
    // An arrow that is held down must not make the pictures strobe.
    connect(picker_, &Stepper::changed, this,
            [this] { nextSubject_.setFor(emulatedAt_ + screen::cycleStep); });
    connect(&context.preferences, &Preferences::changed, this, &InspectorPage::emulate);
    focusOn(line_);
    emulate();
}

QWidget* InspectorPage::makePanel(const QStringList& subjectNames, int firstSubject) {
    line_->setObjectName("line");
    line_->setValue(firstChosenLine);
    pictureTab_ = makePictureTab(subjectNames, firstSubject);
    auto* card = new Card(tr("Scan line"));
    card->setFixedWidth(ems(27));
    card->body()->setSpacing(ems(.2));
    card->body()->addWidget(line_);
    card->body()->addWidget(pictureTab_, 1);
    card->body()->addWidget(list_, 1);
    card->body()->addWidget(guide_);
    return card;
}

QWidget* InspectorPage::makePictureTab(const QStringList& subjectNames, int firstSubject) {
    picker_ = new Stepper(tr("Picture"), subjectNames);
    picker_->setObjectName("subject");
    picker_->setValue(firstSubject);
    // The page must not jump as the words change.
    instruction_->setMinimumHeight(ems(2));
    advice_->setMinimumHeight(ems(3));
    advice_->setAlignment(Qt::AlignTop);
    QVBoxLayout* column = makeColumn(
        {makeSwitch(tr("Stop the beam on this line"), stopsAtBeam_), instruction_, registers_}, .2);
    column->setContentsMargins({});
    column->addStretch();
    column->addWidget(picker_);
    column->addLayout(makeRow({makeSwitch(tr("Playfield"), layers_.playfield),
                               makeSwitch(tr("P/M"), layers_.playersAndMissiles),
                               makeSwitch(tr("DLI"), layers_.dli)}));
    fourSwitch_ = makeSwitch(tr("Four colour registers"), fourRegisters_);
    column->addWidget(fourSwitch_);
    column->addWidget(advice_);
    auto* tab = new QWidget;
    tab->setLayout(column);
    return tab;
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
    for (int frame = 1; frame < frame_->value(); ++frame) {
        machine_->skipFrame();
    }
    machine_->setLayers(layers_);
    machine_->setTracing(true);
    const auto fault = machine_->runFrame();
    line_->setRange(0, atari::linesPerFrame(machine_->tv()) - 1);

    fourSwitch_->setEnabled(hasKernel);
    if (fault) {
        advice_->setText(wording::describe(*fault));
    } else if (!layers_.dli) {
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

    pictureTab_->setVisible(tab_ == Tab::Picture);
    list_->setVisible(tab_ != Tab::Picture);
    guide_->setVisible(tab_ != Tab::Picture);
    guide_->setText(guide());
    list_->setParts(parts(), chosen,
                    tab_ == Tab::Code ? tr("None on this line") : tr("None in this frame"));
    view_->setSpotlit(list_->lines());
}

QString InspectorPage::guide() const {
    switch (tab_) {
    case Tab::Picture: break;
    case Tab::DisplayList:
        return tr("ANTIC draws the screen from this list. Each instruction makes the scan lines "
                  "at its left.");
    case Tab::Code:
        return tr("The 6502 ran these instructions, in this order, on the chosen scan line. "
                  "The last column has every line on which each ran. The vertical blank begins on "
                  "line 248.");
    case Tab::Handlers:
        return tr("An interrupt runs this code on the scan lines at the left. It changes colours "
                  "and character sets between one line and the next.");
    case Tab::CharacterSets:
        return tr("The shapes of the characters, with the scan lines that use each set. Sweeper "
                  "takes two sets in turn, line by line.");
    case Tab::Objects:
        return tr("These sprites lie over the playfield, on the scan lines at their left. "
                  "A missile is a narrow one; those not in use are left out.");
    }
    return {};
}

FrameParts InspectorPage::parts() const {
    switch (tab_) {
    case Tab::Picture: break;
    case Tab::DisplayList: return displayListOf(*machine_);
    case Tab::Code: return codeOf(*machine_, line_->value());
    case Tab::Handlers: return handlersOf(*machine_, line_->value());
    case Tab::CharacterSets: return characterSetsOf(*machine_);
    case Tab::Objects: return objectsOf(*machine_);
    }
    return {};
}

} // namespace flagday::ui
