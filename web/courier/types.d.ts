// The bundles are described in web/docs/bundles.md. Times are Unix seconds.

/** The build makes one script for each language. */
declare const LANGUAGE: "ru" | "en";

declare module "*.css" {
  const text: string;
  export default text;
}

/** A conversation in the GM's list. On phpBB it is one correspondent, and his nick is its id. */
interface Listed {
  id: string;
  title: string;
  members: string[];
  unread?: boolean;
}

/** A conversation or the thread, as the desk gets it. */
interface Collected {
  title: string;
  members: string[];
  link?: string;
  thread?: boolean;
  /** When it was read. */
  at: number;
  /** Messages sent before this may be missing. */
  from?: number;
  /** The forum's words about its time zone. */
  zone?: string;
  pages?: string[];
  failed?: string;
}

interface Delivery {
  game: string;
  title: string;
  turn: number;
  made: number;
  since: number;
  dialect: string;
  gms: string[];
  /** The harmless first message of a new conversation. */
  greeting: string;
  letters: Letter[];
}

/** One forum message. */
interface Letter {
  /** The slot stays the same when the wording changes, and the id does not. */
  slot: string;
  id: string;
  /** It has been sent before, and the GM has unticked it. */
  again?: boolean;
  title: string;
  subject: string;
  /** Letters with the same place go to the same conversation. */
  place: string;
  link: string;
  public: boolean;
  readers: string[];
  /** Those who may be in a clan's chat besides: its dead, its newcomers, and its allies by the rules. */
  others: string[];
  text: string;
}

/** What is remembered of an attempt to send. It is written before the forum is asked. */
interface Attempt {
  id: string;
  turn: number;
  at: number;
  link: string;
  /** The newest message that was there beforehand. */
  after: number;
  state: "unsure" | "refused" | "sent";
  /** How many times the text was found on reading it back. */
  copies: number;
}

/** What is remembered of a game. */
interface Game {
  id: string;
  title: string;
  /** Of the newest delivery seen. */
  made: number;
  since: number;
  chosen: string[];
  thread: string;
  withThread: boolean;
}

interface Post {
  id: number;
  author: string;
  /** 0 if the page gives no instant. */
  time: number;
  element: Element;
}

/** A page of the forum. Its posts are cut out of doc, so nothing that a player wrote passes for the forum's own. */
interface Page {
  doc: Document;
  url: string;
  redirected: boolean;
  posts: Post[];
  user: string;
}

/** The forum's form, just loaded. */
interface Form {
  user: string;
  /** Who would read the message, or null for everyone. */
  members: string[] | null;
  /** Throws a Trouble unless the forum says that it has taken the text. */
  submit(text: string): Promise<void>;
}

/** Where a letter goes. */
interface Destination {
  link: string;
  /** The conversations that answers will come to. */
  ids: string[];
  form(): Promise<Form>;
  /** The GM's own messages, back to an id or a time, and the id of anyone's newest. */
  history(after: number, since: number): Promise<{ newest: number; own: { id: number; text: string }[] }>;
}

/** What each engine does in its own way. */
interface Forum {
  engine: "xenforo" | "phpbb";
  list(): Promise<{ user: string; conversations: Listed[] }>;
  /** Returns a function that reads one conversation of this collection. */
  reader(since: number): (conversation: Listed) => Promise<Collected[]>;
  /** The address of the thread that a link leads to. */
  threadLink(address: string): Promise<string>;
  readThread(link: string, since: number): Promise<Collected>;
  thread(link: string): Promise<Destination>;
  /** With no link, it finds or opens the conversation that is meant for the letter's place. */
  conversation(letter: Letter, delivery: Delivery): Promise<Destination>;
  linkOf(id: string): string;
}
