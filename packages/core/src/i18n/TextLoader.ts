import { createInstance, type i18n } from 'i18next';

type Texts = Record<string, string>;

/** Core's texts that load only when they are needed. `project/pluginTexts.ts` says which are in each. */
export type TextSet = 'resources' | 'pages' | 'dashboards' | 'notifications' | 'signIn' | 'account';

/** One language. Its gaps were filled from English when the app was built. */
export interface LanguagePack {
  /** Core's texts, and the titles that menus show of each plugin. */
  early: Record<string, Texts>;
  rest: Record<string, (() => Promise<Texts>) | undefined>;
  sets: Record<TextSet, () => Promise<Texts>>;
  /** These plugins need the set "resources" wherever they show, and "pages" on their routes. */
  borrowers: string[];
  /** Every command with its title in words, where resources bring any. The catalog lacks theirs. */
  loadCommands?: () => Promise<object[]>;
}

/** Keeps i18next stocked with the texts of the current language, for the plugins that have been opened. */
export class TextLoader {
  readonly i18n: i18n = createInstance();
  private readonly packs: Record<string, () => Promise<LanguagePack>>;
  private readonly plugins = new Set<string>();
  private readonly sets = new Map<TextSet, { isIn?: boolean }>();
  private wanted: string;

  constructor(packs: Record<string, () => Promise<LanguagePack>>, language: string) {
    this.packs = packs;
    this.wanted = language;
    void this.i18n.init({
      lng: language,
      resources: {},
      initAsync: false,
      load: 'currentOnly',
      fallbackLng: false,
      defaultNS: 'core',
      fallbackNS: 'core',
      keySeparator: false,
      nsSeparator: false,
      // React escapes what it renders.
      interpolation: { escapeValue: false },
      react: { useSuspense: false },
    });
  }

  async load(
    language: string,
    plugins: Iterable<string> = this.plugins,
    sets: Iterable<TextSet> = this.sets.keys(),
  ): Promise<void> {
    const pack = await this.packOf(language);
    if (!this.i18n.hasResourceBundle(language, 'core')) {
      for (const [plugin, texts] of Object.entries(pack.early))
        this.i18n.addResourceBundle(language, plugin, texts);
    }
    const parts = [
      ...[...plugins].map((plugin) => [plugin, pack.rest[plugin]] as const),
      ...[...sets].map((set) => ['core', pack.sets[set]] as const),
    ];
    await Promise.all(
      parts.map(async ([name, load]) => this.i18n.addResourceBundle(language, name, (await load?.()) ?? {})),
    );
  }

  /** `borrowed` are the sets that it needs here, if it is a borrower. */
  async addPlugin(plugin: string, borrowed: TextSet[]): Promise<void> {
    this.plugins.add(plugin);
    const { borrowers } = await this.packOf(this.wanted);
    await this.add([plugin], borrowers.includes(plugin) ? borrowed : []);
  }

  async add(plugins: string[], sets: TextSet[]): Promise<void> {
    const states = sets.map((set) => this.sets.get(set) ?? this.sets.set(set, {}).get(set));
    await Promise.all(
      [...new Set([this.wanted, this.i18n.language])].map((language) => this.load(language, plugins, sets)),
    );
    for (const state of states) if (state) state.isIn = true;
  }

  has(set: TextSet): boolean {
    return !!this.sets.get(set)?.isIn;
  }

  private packOf(language: string): Promise<LanguagePack> {
    return (this.packs[language] as () => Promise<LanguagePack>)();
  }

  /** Switches once the texts are in, so that no key ever shows. */
  async setLanguage(language: string): Promise<void> {
    this.wanted = language;
    await this.load(language);
    if (this.wanted === language) await this.i18n.changeLanguage(language);
  }
}
