//! The messages of `piles lsp`.

use crate::limits;
use crate::text::{Excerpt, bytes, messages, number};

messages! {
    /// What the language server says of its own, beside the reports on a script.
    pub enum ServerNote {
        ForEditors =>
            en("an editor starts this command by itself; to check a file here, run `piles check FILE`. Ctrl-C leaves")
            zh("这条命令是由编辑器自己启动的；想在这里检查文件，请用 `piles check 文件`。按 Ctrl-C 退出");
        Garbled =>
            en("a message from the editor could not be read, so each open file waits for its next change")
            zh("编辑器发来的一条消息读不懂；每个打开的文件再改动一下就会恢复");
        InOtherFile { file: Excerpt, line: usize, message: String } =>
            en("in `{file}`, line {line}: {message}")
            zh("`{file}` 的第 {line} 行：{message}");
        TooLarge =>
            en("this file is past {}, so it is not checked as you type; `piles check` can still read it",
                bytes(limits::EDITED_BYTES))
            zh("这个文件超过了 {}，编辑时就不检查了；可以用 `piles check` 来检查", bytes(limits::EDITED_BYTES));
        TooManyFiles { folder: Excerpt } =>
            en("`{folder}` holds over {} files, so scripts in other folders were not looked at; open a smaller folder",
                number(limits::SEARCHED_FILES))
            zh("`{folder}` 里的文件超过了 {} 个，所以没有查看其他文件夹里的程序；请打开一个小一些的文件夹",
                number(limits::SEARCHED_FILES));
        FileLeftOut { file: Excerpt, name: Excerpt } =>
            en("`{file}` was left out, since it is too large or has too many mistakes; look for `{name}` in it yourself")
            zh("`{file}` 太大了，或者错误太多，所以被跳过了；请自己在里面找一找 `{name}`");
    }
}
