"""What menus, software centres and the Windows wizard say. All but English is model-translated."""

from dataclasses import dataclass

from product import NAME


@dataclass(frozen=True)
class Language:
    option: str  # The value of the game's --lang.
    locale: str  # As Qt names its own translation.
    nsis_name: str  # NSIS brings the wizard's standard pages under this name.
    name: str
    name_in_a_sentence: str
    generic_name: str
    summary: str
    description: str
    keywords: tuple[str, ...]
    choose_a_folder: str
    close_the_game: str
    folder_is_read_only: str
    windows_is_too_old: str


ENGLISH = Language(
    option="en",
    locale="en",
    nsis_name="English",
    name=NAME,
    name_in_a_sentence=NAME,
    generic_name="Logic puzzle",
    summary="Switch off every light in as few presses as you can",
    description=(
        "Pressing a lamp flips it and its neighbours, and the aim is a dark board. "
        "Play at your own level, ask for a hint, learn a method that always works, "
        "or have any board solved in the fewest presses."
    ),
    keywords=("puzzle", "logic", "lights", "lamps", "solver"),
    choose_a_folder="The game will be installed in this folder, for your account only.",
    close_the_game="Lights Out is running. Close it, then try again.",
    folder_is_read_only="This folder cannot be written to. Run Setup again and choose another.",
    windows_is_too_old="Lights Out needs 64-bit Windows 10, version 1809, or newer.",
)

TRANSLATIONS = (
    Language(
        option="pt",
        locale="pt_BR",
        nsis_name="PortugueseBR",
        name="Apague as Luzes",
        name_in_a_sentence="Apague as Luzes",
        generic_name="Quebra-cabeça de lógica",
        summary="Apague todas as luzes com o mínimo de toques",
        description=(
            "Tocar em uma lâmpada inverte essa lâmpada e as vizinhas, e o objetivo é apagar "
            "o tabuleiro. Jogue no seu nível, peça uma dica, aprenda um método que sempre "
            "funciona ou veja qualquer tabuleiro resolvido com o mínimo de toques."
        ),
        keywords=("quebra-cabeça", "lógica", "luzes", "lâmpadas", "Lights Out"),
        choose_a_folder="O jogo será instalado nesta pasta, apenas para a sua conta.",
        close_the_game="O Apague as Luzes está aberto. Feche-o e tente novamente.",
        folder_is_read_only=(
            "Não é possível gravar nesta pasta. Execute o instalador novamente e escolha outra."
        ),
        windows_is_too_old=(
            "O Apague as Luzes requer o Windows 10 de 64 bits, versão 1809, ou mais recente."
        ),
    ),
    Language(
        option="uk",
        locale="uk",
        nsis_name="Ukrainian",
        name="Вимкни світло",
        name_in_a_sentence="«Вимкни світло»",
        generic_name="Логічна головоломка",
        summary="Вимкніть усі лампи за найменшу кількість натискань",
        description=(
            "Натискання перемикає лампу та її сусідів, а мета — погасити все поле. "
            "Грайте на своєму рівні, беріть підказки, опануйте метод, який працює завжди, "
            "або отримайте найкоротший розв’язок будь-якого поля."
        ),
        keywords=("головоломка", "логіка", "світло", "лампи", "Lights Out"),
        choose_a_folder="Гру буде встановлено в цю теку, лише для вашого облікового запису.",
        close_the_game="Гру «Вимкни світло» запущено. Закрийте її та повторіть спробу.",
        folder_is_read_only=(
            "Не вдається записати в цю теку. Запустіть встановлення знову й виберіть іншу."
        ),
        windows_is_too_old=(
            "Для гри «Вимкни світло» потрібна 64-розрядна Windows 10 версії 1809 або новіша."
        ),
    ),
)

LANGUAGES = (ENGLISH, *TRANSLATIONS)
