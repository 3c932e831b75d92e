#include "ui/games/web_page_prompt.h"

#include "core/formats/labels.h"
#include "ui/kit/context.h"
#include "ui/kit/files/background_saving.h"
#include "ui/kit/stage/prompt.h"
#include "ui/kit/stage/stage.h"
#include "ui/web/web_page.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct WebPagePrompt {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::WebPagePrompt)
};

} // namespace

void askToSaveWebPage(Context& context, const QString& title,
                      const std::function<formats::Contents(const TaskControl&)>& read) {
    auto* prompt = new Prompt(
        WebPagePrompt::tr("Web page"),
        WebPagePrompt::tr("One file that plays in any browser, with nothing to install and no "
                          "network. Players can send their results back from it.") +
            "\n\n" + webpage::hostingAdvice(),
        34);
    prompt->setObjectName("webPage");
    prompt->addAnswer(WebPagePrompt::tr("Save the page"), [&context, title, read] {
        saveInBackground(
            context,
            {WebPagePrompt::tr("Save a web page"),
             WebPagePrompt::tr("Web pages"),
             {"*.html", "*.htm"},
             formats::safeFileName(title.toStdString()) + ".html"},
            [read](const TaskControl& control) { return webpage::write(read(control), control); });
    });
    prompt->addCancel();
    context.stage.ask(prompt);
}

} // namespace flagday::ui
